// Ready-made water for the immersion layer. Flat water and the swell work in any space; to name one:
//   struct Sea : immersion::Swell { static constexpr Space space = y_up_metres; };
#pragma once

#include <watermove/detail/trigonometry.hpp>
#include <watermove/immersion/water.hpp>
#include <watermove/space.hpp>

#include <numbers>
#include <optional>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion {

struct FlatWater {
    float surface = 0;
    glm::vec3 flow{0};

    [[nodiscard]] Sample sample(const glm::vec3& /*feet*/, double /*time*/) const {
        return {.surface = surface, .flow = flow};
    }
};

/// Adds `height / 2 * sin(2 pi * (time / period - distance along direction / length + phase))` to the surface.
struct Wave {
    float height = 0;             ///< from crest to trough
    float period = 4;             ///< seconds
    float length = 0;             ///< from crest to crest; 0 lifts the whole surface at once
    glm::vec3 direction{1, 0, 0}; ///< of travel: level, of unit length
    float phase = 0;              ///< in periods
};

/// A sum of sines. The water moves up and down with the surface, at every depth.
struct Swell {
    float mean_surface = 0;
    std::vector<Wave> waves{};
    glm::vec3 flow{0};

    [[nodiscard]] Sample sample(const glm::vec3& feet, double time) const {
        constexpr double turn = 2 * std::numbers::pi;
        double surface = mean_surface;
        double rise = 0;
        for (const Wave& wave : waves) {
            const float lag = wave.length == 0 ? 0 : detail::dot(feet, wave.direction) / wave.length;
            const double turns = time / static_cast<double>(wave.period) + static_cast<double>(wave.phase - lag);
            const auto [sin, cos] = detail::sin_cos(turn * (turns - floor(turns)));
            surface += static_cast<double>(wave.height / 2) * sin;
            rise += static_cast<double>(wave.height / 2 / wave.period) * turn * cos;
        }
        return {static_cast<float>(surface), static_cast<float>(rise), flow};
    }
};

/// Finds the surface above the feet in any point-contents world, to a tenth of a millimetre.
/// It refers to the world, which must outlive it.
template <HasContents W> class ContentsWater {
    static_assert(HasSpace<W>, "say what the world's axes and units are, as in: static constexpr watermove::Space "
                               "space = watermove::goldsrc_units;");

public:
    static constexpr Space space = space_of<W>;
    static constexpr bool is_still = true;

    explicit ContentsWater(const W& world) : world_(&world) {}
    explicit ContentsWater(const W&& world) = delete;

    [[nodiscard]] std::optional<Sample> sample(const glm::vec3& feet, double /*time*/) const {
        const auto above = [&](float metres) { return feet + space.up * (metres / space.metres_per_unit); };
        const auto is_wet = [&](float metres) { return is_liquid(world_->contents(above(metres))); };

        // Feet on the bottom may be a little way into it.
        float wet = is_wet(0) ? 0 : 0.05F;
        if (wet > 0 && !is_wet(wet)) return std::nullopt;
        Sample found;
        if constexpr (HasFlow<W>) found.flow = world_->flow(above(wet));

        // The strides grow with the height, where a layer of air matters less and less.
        constexpr float deepest = 30;
        float dry = 0.3F;
        for (; wet < deepest && is_wet(dry); dry = dry * 1.4F + 0.2F) wet = dry;
        while (wet < deepest && dry - wet > 0.0002F) {
            const float middle = (wet + dry) / 2;
            (is_wet(middle) ? wet : dry) = middle;
        }
        found.surface = detail::dot(above((wet + dry) / 2), space.up);
        return found;
    }

private:
    const W* world_;
};

} // namespace watermove::immersion
WATERMOVE_EXACT_END
