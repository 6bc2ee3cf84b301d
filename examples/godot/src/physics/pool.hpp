// The liquid in one area: what it is, how it flows, and its wave.
#pragma once

#include "../binding/variant.hpp"

#include <watermove/worlds/waters.hpp>

#include <mutex>
#include <unordered_map>

namespace addon {

namespace immersion = watermove::immersion;

/// The default is still water, which is what a plain Area3D holds.
struct Pool {
    immersion::Swell swell{}; ///< about a mean surface of 0. Its flow is in the area's own axes
    double time = 0;
};

/// The pool of each Water3D, by the area's object.
class Pools {
public:
    static Pools& shared() {
        static Pools pools;
        return pools;
    }

    void add(const void* area, const Pool& pool) {
        const std::scoped_lock lock(mutex_);
        pools_[area] = &pool;
    }

    void remove(const void* area) {
        const std::scoped_lock lock(mutex_);
        pools_.erase(area);
    }

    const Pool& find(const void* area) {
        const std::scoped_lock lock(mutex_);
        const auto found = pools_.find(area);
        return found == pools_.end() ? still_ : *found->second;
    }

private:
    std::mutex mutex_;
    std::unordered_map<const void*, const Pool*> pools_;
    Pool still_;
};

} // namespace addon
