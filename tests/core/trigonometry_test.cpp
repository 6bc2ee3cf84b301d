#include <testing.hpp>

#include <numbers>

TEST_CASE("trigonometry: agrees with libm") {
    double worst = 0;
    int misrounded = 0;
    for (int i = -20'000; i <= 20'000; ++i) {
        const float degrees = 0.0377F * static_cast<float>(i);
        const double radians = degrees * (std::numbers::pi / 180);
        const auto fine = detail::sin_cos(std::array{radians})[0];
        worst = std::max({worst, std::abs(fine.sin - std::sin(radians)), std::abs(fine.cos - std::cos(radians))});
        const double as_in_the_games = static_cast<float>(radians);
        misrounded += detail::view_angles(0, degrees).yaw.sin != static_cast<float>(std::sin(as_in_the_games)) ? 1 : 0;
    }
    CHECK(worst < 1e-12);
    CHECK(misrounded == 0);
}
