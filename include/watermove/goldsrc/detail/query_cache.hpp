// A tick measures the water level and the ground several times, often without moving in between. The overloads
// here cache those results, so that the rules can call `measure_water` and `trace_below` whenever they need to.
#pragma once

#include <watermove/player.hpp>
#include <watermove/rules.hpp>
#include <watermove/space.hpp>

#include <cstdint>
#include <new>
#include <optional>

WATERMOVE_HOT_BEGIN
namespace watermove::detail {

/// The results for one position of the player.
struct QueryCache {
    /// As bits, which are cheaper to compare. The height tells the standing hull from the ducked one.
    /// The axes are kept apart, or clang loads two at once just after each was stored, which costs 10% of a tick.
    struct Key {
        std::uint32_t x, half_height, y, eye_height, z;

        bool operator==(const Key&) const = default;
    };

    Key key{};
    bool has_water = false;
    bool has_ground = false;
    bool has_no_room = false;
    WaterLevel water_level = WaterLevel::dry;
    Contents liquid = Contents::empty;
    Trace ground{};

    static ViewAngles view_of(float pitch, float yaw) { return view_angles(pitch, yaw); }
};

/// For a cache that lives from tick to tick. Most commands look where the last one did, so it keeps the view's sines.
struct LastingCache : QueryCache {
    float last_pitch = 0;
    float last_yaw = 0;
    ViewAngles view{{0, 1}, {0, 1}};

    ViewAngles view_of(float pitch, float yaw) {
        if (!same_bits(yaw, last_yaw) || !same_bits(pitch, last_pitch)) {
            last_pitch = pitch;
            last_yaw = yaw;
            view = view_angles(pitch, yaw);
        }
        return view;
    }
};

template <GameWorld W> struct CachedWorld : W {
    QueryCache* cache;
};

template <class W> void measure_water(Player& player, const CachedWorld<W>& world, const Rules& rules) {
    QueryCache& cache = *world.cache;
    const QueryCache::Key key{bits_of(player.origin.x), bits_of(player.hull.half_extents.z), bits_of(player.origin.y),
                              bits_of(player.eye_height), bits_of(player.origin.z)};
    if (cache.has_water && cache.key == key) {
        player.water_level = cache.water_level;
        player.liquid = cache.liquid;
        return;
    }
    measure_water(player, static_cast<const W&>(world), rules);
    cache.key = key;
    cache.has_water = true;
    cache.has_ground = cache.has_no_room = false;
    cache.water_level = player.water_level;
    cache.liquid = player.liquid;
}

/// The player must be where `measure_water` was last called.
template <class W> const Trace& trace_below(const Player& player, const CachedWorld<W>& world, const Rules& rules) {
    QueryCache& cache = *world.cache;
    // Built in place: copying a trace that was just written stalls the processor, which costs 9% of a tick.
    if (!cache.has_ground) new (&cache.ground) Trace(trace_below(player, static_cast<const W&>(world), rules));
    cache.has_ground = true;
    return cache.ground;
}

/// Caches a search that failed, which costs 130 traces. The player must be where `measure_water` was last called.
template <class W> std::optional<glm::vec3> find_room(const Player& player, const CachedWorld<W>& world) {
    if (world.cache->has_no_room) return std::nullopt;
    const std::optional<glm::vec3> room = find_room(player, static_cast<const W&>(world));
    world.cache->has_no_room = !room;
    return room;
}

} // namespace watermove::detail
WATERMOVE_HOT_END
