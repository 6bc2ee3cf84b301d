// Ready-made water for the swim controller. Flat water and the swell work in any space; to name one:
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
#include <tuple>
#include <utility>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion {

struct Liquid {
    Contents kind = Contents::water;
    float density = 1;   ///< relative to water
    float thickness = 1; ///< multiplies the drag
};

inline constexpr Liquid usual_slime{Contents::slime, 1.2F, 1.5F};
inline constexpr Liquid usual_lava{Contents::lava, 2.5F, 3};

struct FlatWater {
    static constexpr bool is_still = true;
    static constexpr bool has_small_queries = true;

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
    glm::vec3 direction{1, 0, 0}; ///< of travel: horizontal, and of unit length
    float phase = 0;              ///< in periods
};

/// A sum of sines. Below the surface each moves the water by `exp(-2 pi * depth / length)` as much.
struct Swell {
    static constexpr bool has_small_queries = true;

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
            const auto [sin, cos] = sin_cos(std::array{turn * (turns - floor(turns))})[0];
            const float lengths_down = depth > 0 && wave.length != 0 ? at_most(depth / absolute(wave.length), 4.0F) : 0;
            const float felt = lengths_down > 0 ? decay_over(lengths_down, static_cast<float>(turn)).kept : 1;
            surface += static_cast<double>(wave.height / 2) * sin;
            rise += static_cast<double>(felt * wave.height / 2 / wave.period) * turn * cos;
        }
        return {
            static_cast<float>(surface), static_cast<float>(rise), flow, liquid.kind, liquid.density, liquid.thickness};
    }
};

/// Finds the liquid at a body in any point-contents world. Its surface and bottom are exact to a tenth of a millimetre.
/// It refers to the world, which must outlive it, and may change between steps.
template <HasContents W> class ContentsWater {
    static_assert(HasSpace<W>, "say what the world's axes and units are, as in: static constexpr watermove::Space "
                               "space = watermove::goldsrc_units;");

public:
    static constexpr Space space = space_of<W>;
    static constexpr bool is_still = true;
    static constexpr bool has_small_queries = requires { requires W::has_small_queries; };

    Liquid water{};
    Liquid slime = usual_slime;
    Liquid lava = usual_lava;
    float body_height = 2; ///< m above the feet, within which every layer of air or liquid of 0.2 m or more is found

    explicit ContentsWater(const W& world) : world_(&world) {}
    explicit ContentsWater(const W&& world) = delete;

    [[nodiscard]] std::optional<Sample> sample(const glm::vec3& feet, double /*time*/) const {
        using namespace watermove::detail;
        float low = dot(feet, space.up);
        if (!is_within(low, max_magnitude)) return std::nullopt;
        const Column column{world_, feet - space.up * low, low + body_height * metre};

        // Feet on the bottom may be a little way into it.
        Contents kind = column.at(low);
        if (!is_liquid(kind)) kind = column.at(low += 0.05F * metre);
        Sample found;
        if (kind == Contents::empty) std::tie(found.bottom, kind) = column.end_of(kind, low, column.head);
        if (!is_liquid(kind)) return std::nullopt;
        low = at_least(low, found.bottom);
        found.liquid = kind;
        found.density = liquid_of(kind).density;
        found.thickness = liquid_of(kind).thickness;
        if constexpr (HasFlow<W>) found.flow = world_->flow(column.point(low));

        // Layers of different liquids are blended by how much of the body is in each.
        constexpr int most_layers = 16;
        const float lowest = low;
        for (int layers = 0; is_liquid(kind) && layers < most_layers && low < lowest + deepest; ++layers) {
            const auto [high, next] = column.end_of(kind, low, lowest + deepest);
            if (const float top = at_most(high, column.head); top > low) {
                const float share = (top - low) / (top - lowest);
                found.density += (liquid_of(kind).density - found.density) * share;
                found.thickness += (liquid_of(kind).thickness - found.thickness) * share;
            }
            low = high;
            kind = next;
        }
        found.surface = kind == Contents::empty ? low : no_surface;
        return found;
    }

private:
    static constexpr float metre = 1 / space.metres_per_unit;
    /// The largest power of two that is at most a tenth of a millimetre.
    static constexpr float grain = std::bit_cast<float>(watermove::detail::bits_of(0.0001F * metre) & 0x7F80'0000U);

    static constexpr float deepest = 10'001 * metre;

    /// The vertical line through the feet.
    struct Column {
        const W* world;
        glm::vec3 base;
        float head;

        [[nodiscard]] glm::vec3 point(float height) const {
            using namespace watermove::detail;
            return base + space.up * height;
        }
        [[nodiscard]] Contents at(float height) const { return world->contents(point(height)); }

        /// Where the `kind` that is at `low` ends, and what is above it. If it reaches `limit`, that and `kind`.
        [[nodiscard]] std::pair<float, Contents> end_of(Contents kind, float low, float limit) const {
            float high = low;
            float stride = 0.195F * metre;
            Contents above = kind;
            while (above == kind && high < limit) {
                low = high;
                high = watermove::detail::at_most(low + stride, limit);
                above = at(high);
                // Above the head a thin layer matters less and less. Far from the origin a stride may round to nothing.
                if (high > head || high == low) stride *= 2;
            }
            if (above == kind) return {limit, kind};

            // Bisect on a grid that is fixed in the world, so that a still surface stands still as the feet move.
            auto inside = static_cast<std::int64_t>(floorf(low / grain));
            auto outside = static_cast<std::int64_t>(ceilf(high / grain));
            while (outside - inside > 1) {
                const std::int64_t middle = inside + (outside - inside) / 2;
                const Contents there = at(static_cast<float>(middle) * grain);
                (there == kind ? inside : outside) = middle;
                if (there != kind) above = there;
            }
            return {static_cast<float>(outside) * grain, above};
        }
    };

    [[nodiscard]] const Liquid& liquid_of(Contents kind) const {
        if (kind == Contents::water) return water;
        return kind == Contents::slime ? slime : lava;
    }

    const W* world_;
};

} // namespace watermove::immersion
WATERMOVE_EXACT_END
