// Reads shapes from the physics server, and keeps their triangles until they change.
#pragma once

#include "../binding/variant.hpp"
#include "../geometry/placed_shape.hpp"

#include <mutex>
#include <unordered_map>

namespace addon {

using godot::ObjectId;
using godot::Rid;
using godot::Transform;
using godot::Variant;

inline Variant physics_server() {
    return godot::singleton<"PhysicsServer3D">();
}

inline Shape read_shape(Rid rid) {
    // PhysicsServer3D.ShapeType
    enum class Kind : std::uint8_t {
        boundary,
        separation_ray,
        sphere,
        box,
        capsule,
        cylinder,
        convex,
        mesh,
        height_map
    };
    const auto kind = physics_server().get<Kind, "shape_get_type">(rid);
    const Variant data = physics_server().call<"shape_get_data">(rid);
    switch (kind) {
    case Kind::boundary: {
        const auto [normal, distance] = data.as<godot::Plane>();
        const godot::Plane plane{glm::normalize(normal), distance / glm::length(normal)};
        return std::isfinite(plane.distance) ? Shape{Boundary{plane}, {plane}} : Shape{};
    }
    case Kind::sphere: return round_shape(data.as<float>(), 2 * data.as<float>(), true);
    case Kind::box: return box_shape(data.as<glm::vec3>());
    case Kind::capsule:
    case Kind::cylinder:
        return round_shape(data.at<"radius">().as<float>(), data.at<"height">().as<float>(), kind == Kind::capsule);
    case Kind::convex: return convex_shape(data.points());
    case Kind::mesh: return mesh_shape(data.at<"faces">().points());
    case Kind::height_map: {
        const Variant stored = data.at<"heights">();
        const std::span heights = stored.floats();
        HeightMap map{data.at<"width">().as<int>(), data.at<"depth">().as<int>(), {heights.begin(), heights.end()}};
        return std::ssize(heights) == std::int64_t{map.width} * map.depth ? Shape{std::move(map)} : Shape{};
    }
    default: return {};
    }
}

/// One for all characters, so that a level's mesh is read once.
class ShapeCache {
public:
    static ShapeCache& shared() {
        static ShapeCache cache;
        return cache;
    }

    /// `rid` is a shape of `collider`, which is nil for a body that has no node.
    std::shared_ptr<const Shape> find(Rid rid, const Variant& collider) {
        const std::scoped_lock lock(mutex_);
        if (const auto known = entries_.find(rid); known != entries_.end()) {
            const Entry& entry = known->second;
            if (entry.csg_mesh == Rid{} || entry.csg_mesh == collider.get<Rid, "get_base">()) return entry.shape;
        }
        drop_orphans();
        Entry entry{.shape = read(rid, collider), .owner = godot::id_of(collider)};
        if (collider.is<"CSGShape3D">()) entry.csg_mesh = collider.get<Rid, "get_base">();
        if (const Variant resource = resource_of(collider, rid)) {
            entry.owner = godot::id_of(resource);
            forget_on_change(resource, rid);
        }
        return (entries_[rid] = entry).shape;
    }

    void clear() {
        const std::scoped_lock lock(mutex_);
        entries_.clear();
    }

private:
    struct Entry {
        std::shared_ptr<const Shape> shape;
        ObjectId owner;
        Rid csg_mesh{}; ///< CSG has no signal, but makes a new mesh whenever it changes
    };

    static std::shared_ptr<const Shape> read(Rid rid, const Variant& collider) {
        try {
            return std::make_shared<const Shape>(read_shape(rid));
        } catch (const std::invalid_argument& error) {
            godot::print_error("A collision shape of " + collider.text() + " is ignored: " + error.what());
            return std::make_shared<const Shape>();
        }
    }

    static Variant resource_of(const Variant& collider, Rid rid) {
        if (!collider.is<"CollisionObject3D">()) return {};
        const Variant owners = collider.call<"get_shape_owners">();
        for (const int owner : owners.integers())
            for (int i = 0; i < collider.get<int, "shape_owner_get_shape_count">(owner); ++i)
                if (Variant shape = collider.call<"shape_owner_get_shape">(owner, i);
                    shape.get<Rid, "get_rid">() == rid)
                    return shape;
        return {};
    }

    static void forget_on_change(const Variant& resource, Rid rid) {
        GDExtensionCallableCustomInfo2 info{};
        info.callable_userdata = std::bit_cast<void*>(rid);
        info.token = godot::library;
        info.call_func = [](void* changed, const GDExtensionConstVariantPtr*, GDExtensionInt, void*,
                            GDExtensionCallError* error) {
            const std::scoped_lock lock(shared().mutex_);
            shared().entries_.erase(std::bit_cast<Rid>(changed));
            error->error = GDEXTENSION_CALL_OK;
        };
        std::array<void*, 2> native{};
        godot::api().callable_custom_create2(static_cast<void*>(native.data()), &info);
        const Variant forget = Variant::take(GDEXTENSION_VARIANT_TYPE_CALLABLE, static_cast<void*>(native.data()));
        const Variant changed = Variant::name<"changed">();
        if (!resource.get<bool, "is_connected">(changed, forget)) resource.call<"connect">(changed, forget);
    }

    /// Drops the shapes that have been freed, each time that the cache has grown by an eighth.
    void drop_orphans() {
        if (entries_.size() < next_check_) return;
        std::erase_if(entries_, [](const auto& entry) { return !godot::object_of(entry.second.owner); });
        next_check_ = entries_.size() + entries_.size() / 8;
    }

    std::mutex mutex_; ///< characters may be in process groups with threads of their own
    std::unordered_map<Rid, Entry> entries_;
    std::size_t next_check_ = 0;
};

/// The enabled shapes of a CollisionObject3D.
inline std::vector<PlacedShape> shapes_of(const Variant& node, const Transform& to_world) {
    std::vector<PlacedShape> shapes;
    const Variant owners = node.call<"get_shape_owners">();
    for (const int owner : owners.integers()) {
        if (node.get<bool, "is_shape_owner_disabled">(owner)) continue;
        const Transform place = to_world * node.get<Transform, "shape_owner_get_transform">(owner);
        for (int i = node.get<int, "shape_owner_get_shape_count">(owner); i-- > 0;) {
            const auto rid = node.call<"shape_owner_get_shape">(owner, i).get<Rid, "get_rid">();

            shapes.emplace_back(ShapeCache::shared().find(rid, node), place);
        }
    }
    return shapes;
}

} // namespace addon
