#include <testing.hpp>

#include <numbers>

TEST_CASE("trigonometry: agrees with libm") {
    double worst = 0;
    double worst_quick = 0;
    int misrounded = 0;
    for (int i = -20'000; i <= 20'000; ++i) {
        const float degrees = 0.0377F * static_cast<float>(i);
        const double radians = degrees * (std::numbers::pi / 180);
        const auto fine = detail::sin_cos(radians);
        const auto quick = detail::quick_sin_cos(degrees);
        worst = std::max({worst, std::abs(fine.sin - std::sin(radians)), std::abs(fine.cos - std::cos(radians))});
        worst_quick =
            std::max({worst_quick, std::abs(quick.sin - std::sin(radians)), std::abs(quick.cos - std::cos(radians))});
        const double as_in_the_games = static_cast<float>(radians);
        misrounded += detail::view_angles(0, degrees).yaw.sin != static_cast<float>(std::sin(as_in_the_games)) ? 1 : 0;
    }
    CHECK(worst < 1e-12);
    CHECK(worst_quick < 2e-7);
    CHECK(misrounded == 0);
}
