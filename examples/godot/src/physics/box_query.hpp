// Asks Godot which shapes are in a box. This is the only query that the addon makes of the physics engine.
#pragma once

#include "shape_cache.hpp"

namespace addon {

struct Overlap {
    Rid rid;          ///< of the body or area
    Variant collider; ///< its node, if it has one
    int index;        ///< of the shape in it
};

class BoxQuery {
public:
    enum class Finds : std::uint8_t { bodies, areas };

    /// Make it early: with physics on its own thread, a new shape finds nothing until the next frame.
    explicit BoxQuery(Finds finds) : finds_(finds) {
        box_.call<"set_size">(glm::vec3{1});
        parameters_.call<"set_shape">(box_);
        parameters_.call<"set_collide_with_bodies">(finds == Finds::bodies);
        parameters_.call<"set_collide_with_areas">(finds == Finds::areas);
    }

    /// `space` is a PhysicsDirectSpaceState3D.
    std::vector<Overlap> find(const Variant& space, const Box& box, std::uint32_t mask,
                              std::vector<Rid> excluded = {}) {
        const glm::vec3 size = box.high - box.low;
        parameters_.call<"set_transform">(Transform{{{size.x, 0, 0, 0, size.y, 0, 0, 0, size.z}}, box.centre()});
        if (std::exchange(mask_, mask) != mask) parameters_.call<"set_collision_mask">(mask);

        // Jolt returns a hit for each triangle, which is slow and hides other bodies. So a body whose only shape has
        // been found is left out of the next try.
        std::vector<Overlap> found;
        for (int limit = 2;; limit *= 4) {
            exclude(excluded);
            const Variant hits = space.call<"intersect_shape">(parameters_, limit);
            const int count = hits.size();
            for (int i = 0; i < count; ++i) add(hits[i], found);
            if (count < limit) return found;
            for (const Overlap& overlap : found)
                if (std::ranges::count(excluded, overlap.rid) == 0 && has_one_shape(overlap.rid))
                    excluded.push_back(overlap.rid);
        }
    }

private:
    void add(const Variant& hit, std::vector<Overlap>& found) const {
        const auto rid = hit.at<"rid">().as<Rid>();
        const int index = hit.at<"shape">().as<int>();
        if (std::ranges::any_of(found, [&](const Overlap& known) { return known.rid == rid && known.index == index; }))
            return;
        Variant collider = hit.at<"collider">();
        if (finds_ == Finds::areas || !collider.is<"SoftBody3D">()) found.push_back({rid, std::move(collider), index});
    }

    [[nodiscard]] bool has_one_shape(Rid rid) const {
        return finds_ == Finds::bodies && physics_server().get<int, "body_get_shape_count">(rid) == 1;
    }

    void exclude(const std::vector<Rid>& rids) {
        if (rids == excluded_) return;
        const Variant list = Variant::make(GDEXTENSION_VARIANT_TYPE_ARRAY);
        for (const Rid rid : rids) list.call<"push_back">(rid);
        parameters_.call<"set_exclude">(list);
        excluded_ = rids;
    }

    Finds finds_;
    Variant box_ = godot::instantiate<"BoxShape3D">();
    Variant parameters_ = godot::instantiate<"PhysicsShapeQueryParameters3D">();
    std::optional<std::uint32_t> mask_; ///< what the parameters hold, as is the next
    std::vector<Rid> excluded_;
};

} // namespace addon
