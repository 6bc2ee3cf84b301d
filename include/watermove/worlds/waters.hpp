// Ready-made water for the immersion layer. Flat water and the swell work in any space; to name one:
//   struct Sea : immersion::Swell { static constexpr Space space = y_up_metres; };
#pragma once

#include <watermove/detail/decay.hpp>
#include <watermove/detail/magnitude.hpp>
#include <watermove/detail/trigonometry.hpp>
#include <watermove/immersion/water.hpp>
#include <watermove/space.hpp>

#include <bit>
#include <cstdint>
#include <numbers>
#include <optional>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion {

struct Liquid {
    Contents kind = Contents::water;
    float density = 1;   ///< over water's
    float thickness = 1; ///< multiplies the drag
};

inline constexpr Liquid usual_slime{Contents::slime, 1.2F, 1.5F};
inline constexpr Liquid usual_lava{Contents::lava, 2.5F, 3};

struct FlatWater {
    static constexpr bool is_still = true;

    float surface = 0;
    glm::vec3 flow{0};
    Liquid liquid{};

    [[nodiscard]] Sample sample(const glm::vec3& /*feet*/, double /*time*/) const {
        return {surface, 0, flow, liquid.kind, liquid.density, liquid.thickness};
    }
};

/// Adds `height / 2 * sin(2 pi * (time / period - distance along direction / length + phase))` to the surface.
struct Wave {
    float height = 0;             ///< from crest to trough
    float period = 4;             ///< seconds
    float length = 0;             ///< from crest to crest; 0 lifts all the water at once, at every depth
    glm::vec3 direction{1, 0, 0}; ///< of travel: level, of unit length
    float phase = 0;              ///< in periods
};

/// A sum of sines. Below the surface each moves the water by `exp(-2 pi * depth / length)` as much.
struct Swell {
    float mean_surface = 0;
    std::vector<Wave> waves{};
    glm::vec3 flow{0};
    Liquid liquid{};

    [[nodiscard]] Sample sample(const glm::vec3& feet, double time, float depth = 0) const {
        using namespace watermove::detail;
        constexpr double turn = 2 * std::numbers::pi;
        double surface = mean_surface;
        double rise = 0;
        for (const Wave& wave : waves) {
            const float lag = wave.length == 0 ? 0 : dot(feet, wave.direction) / wave.length;
            const double turns = time / static_cast<double>(wave.period) + static_cast<double>(wave.phase - lag);
            const auto [sin, cos] = sin_cos(turn * (turns - floor(turns)));
            const float lengths_down = depth > 0 && wave.length != 0 ? at_most(depth / absolute(wave.length), 4.0F) : 0;
            const float felt = lengths_down > 0 ? decay_over(lengths_down, static_cast<float>(turn)).kept : 1;
            surface += static_cast<double>(wave.height / 2) * sin;
            rise += static_cast<double>(felt * wave.height / 2 / wave.period) * turn * cos;
        }
        return {
            static_cast<float>(surface), static_cast<float>(rise), flow, liquid.kind, liquid.density, liquid.thickness};
    }
};

/// Finds the surface above the feet in any point-contents world, to a tenth of a millimetre.
/// It refers to the world, which must outlive it, and may change between steps.
template <HasContents W> class ContentsWater {
    static_assert(HasSpace<W>, "say what the world's axes and units are, as in: static constexpr watermove::Space "
                               "space = watermove::goldsrc_units;");

public:
    static constexpr Space space = space_of<W>;
    static constexpr bool is_still = true;

    Liquid water{};
    Liquid slime = usual_slime;
    Liquid lava = usual_lava;
    float body_height = 2; ///< m above the feet, within which every air pocket of 0.2 m or more is found

    explicit ContentsWater(const W& world) : world_(&world) {}
    explicit ContentsWater(const W&& world) = delete;

    [[nodiscard]] std::optional<Sample> sample(const glm::vec3& feet, double /*time*/) const {
        using namespace watermove::detail;
        const float base = dot(feet, space.up);
        const glm::vec3 column = feet - space.up * base;
        const auto contents_at = [&](float height) { return world_->contents(column + space.up * height); };

        // Feet on the bottom may be a little way into it.
        float wet = base;
        Contents kind = contents_at(wet);
        if (!is_liquid(kind)) kind = contents_at(wet += 0.05F * metre);
        if (!is_liquid(kind)) return std::nullopt;
        const Liquid& foul = kind == Contents::slime ? slime : lava;
        const Liquid& liquid = kind == Contents::water ? water : foul;
        Sample found{.liquid = kind, .density = liquid.density, .thickness = liquid.thickness};
        if constexpr (HasFlow<W>) found.flow = world_->flow(column + space.up * wet);

        // Above the body the strides grow, since a layer of air matters less and less.
        constexpr float deepest = 30;
        float stride = 0.195F;
        float dry = wet;
        Contents above = kind;
        for (float metres = stride; is_liquid(above) && metres < deepest; metres += stride) {
            wet = dry;
            above = contents_at(dry = base + metres * metre);
            if (metres > body_height) stride *= 2;
        }
        found.surface = dry;
        if (is_liquid(above) || !is_within(base, max_magnitude)) return found;

        // By halves on a grid that is fixed in the world, so that a still surface stands still as the feet move.
        auto last_wet = static_cast<std::int64_t>(floorf(wet / grain));
        auto first_dry = static_cast<std::int64_t>(ceilf(dry / grain));
        while (first_dry - last_wet > 1) {
            const std::int64_t middle = last_wet + (first_dry - last_wet) / 2;
            const Contents there = contents_at(static_cast<float>(middle) * grain);
            (is_liquid(there) ? last_wet : first_dry) = middle;
            if (!is_liquid(there)) above = there;
        }
        found.surface = above == Contents::solid ? no_surface : static_cast<float>(first_dry) * grain;
        return found;
    }

private:
    static constexpr float metre = 1 / space.metres_per_unit;
    /// The largest power of two that is at most a tenth of a millimetre.
    static constexpr float grain = std::bit_cast<float>(watermove::detail::bits_of(0.0001F * metre) & 0x7F80'0000U);

    const W* world_;
};

} // namespace watermove::immersion
WATERMOVE_EXACT_END
