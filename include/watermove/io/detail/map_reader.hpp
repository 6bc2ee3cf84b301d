// Turns the bytes of a `.bsp` file into a `Map`. It validates every index and tree, so that no query has to.
#pragma once

#include <watermove/io/detail/bsp_lumps.hpp>
#include <watermove/io/detail/bsp_spawn.hpp>
#include <watermove/rules.hpp>

#include <charconv>
#include <cstddef>
#include <string>
#include <tuple>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

class MapReader {
public:
    MapReader(std::string_view bytes, std::string_view name) : name_(name), lumps_(find_lumps(bytes, name)) {}

    Map read() && {
        if (lumps_.models.count() == 0) fail("there is no model, not even the world");
        if (lumps_.nodes.count() + lumps_.clipnodes.count() > max_placed_nodes)
            fail("more nodes than the limit of 2000000");
        read_nodes(lumps_.nodes, "node", 0);
        read_nodes(lumps_.clipnodes, "clipnode", lumps_.nodes.count());
        shapes_.resize(map_.nodes.size());
        for (NodeRef node = 0; node < static_cast<NodeRef>(map_.nodes.size()); ++node) shape_of(node, 1);

        map_.landmarks.bounds = bounds_of(0);
        map_.models.push_back({.roots = roots_of(0)});
        find_liquids(map_.models[0].roots[0], map_.landmarks.bounds);
        read_entities();
        return std::move(map_);
    }

private:
    struct Shape {
        std::int64_t size = 0; ///< -1 while it is being measured
        int depth = 0;
    };

    [[noreturn]] void fail(const std::string& cause) const { throw FileError(name_, cause); }
    [[noreturn]] void fail(std::string_view kind, std::int32_t index, const std::string& cause) const {
        fail(std::string(kind) + " " + std::to_string(index) + " " + cause);
    }

    [[nodiscard]] NodeRef checked_contents(NodeRef contents, std::string_view kind, std::int32_t number) const {
        constexpr NodeRef lowest_code = -32; // tools add their own below the games'; all those are empty
        if (contents >= 0 || contents < lowest_code)
            fail(kind, number, "has the unknown contents " + std::to_string(contents));
        return contents;
    }

    [[nodiscard]] Node plane_node(std::int32_t plane) const {
        const Record record = lumps_.planes[plane];
        const Node node{.normal = record.vector(0) + 0.0F, .distance = record.real(12) + 0.0F}; // + 0 turns -0 into 0
        if (!is_within(length(node.normal) - 1, 0.002F)) fail("plane", plane, "has a normal whose length is not 1");
        if (!is_within(node.distance, 2 * max_coordinate)) fail("plane", plane, "is not a number or too far away");

        return node;
    }

    /// Nodes and clipnodes go into one array. A node's negative child is a leaf, and a clipnode's is contents.
    void read_nodes(const Lump& lump, std::string_view kind, NodeRef first) {
        for (std::int32_t index = 0; index < lump.count(); ++index) {
            const std::int32_t plane = lump[index].int32(0);
            if (!lumps_.planes.has(plane)) fail(kind, index, "names the missing plane " + std::to_string(plane));
            Node node = plane_node(plane);
            for (std::size_t side = 0; side < 2; ++side) {
                const std::int32_t child = lump[index].int16(4 + 2 * side);
                const std::int32_t leaf = -1 - child;
                if (lump.has(child)) node.children[side] = first + child;
                else if (child >= 0) fail(kind, index, "names the missing child " + std::to_string(child));
                else if (&lump == &lumps_.clipnodes) node.children[side] = checked_contents(child, kind, index);
                else if (!lumps_.leaves.has(leaf)) fail(kind, index, "names the missing leaf " + std::to_string(leaf));
                else node.children[side] = checked_contents(lumps_.leaves[leaf].int32(0), "leaf", leaf);
            }
            map_.nodes.push_back(node);
        }
    }

    Shape shape_of(NodeRef node, int level) { // NOLINT(misc-no-recursion): stops at max_tree_depth
        if (node < 0) return {};
        Shape& shape = shapes_[static_cast<std::size_t>(node)];
        if (shape.size < 0) {
            const NodeRef clipnode = node - lumps_.nodes.count();
            fail(clipnode < 0 ? "node" : "clipnode", clipnode < 0 ? node : clipnode,
                 "is its own descendant: the tree has a cycle");
        }
        if (shape.size == 0 && level <= max_tree_depth) {
            shape.size = -1;
            const auto& children = map_.nodes[static_cast<std::size_t>(node)].children;
            const Shape front = shape_of(children[0], level + 1);
            const Shape back = shape_of(children[1], level + 1);
            shape = {at_most(1 + front.size + back.size, max_placed_nodes + 1), 1 + at_least(front.depth, back.depth)};
        }
        if (level > max_tree_depth || shape.depth > max_tree_depth) fail("a tree is deeper than the limit of 1024");
        return shape;
    }

    [[nodiscard]] Box bounds_of(std::int32_t model) const {
        const glm::vec3 low = lumps_.models[model].vector(0);
        const glm::vec3 high = lumps_.models[model].vector(12);
        if (!is_within(low, max_coordinate) || !is_within(high, max_coordinate))
            fail("model", model, "has bounds that are not numbers or beyond the limit of 1000000");
        return Box{low, low}.joined({high, high});
    }

    std::array<NodeRef, map_hulls.size()> roots_of(std::int32_t model) {
        constexpr std::array<std::size_t, map_hulls.size()> root_offsets{36, 40, 48}; // hull 2 is for large monsters
        std::array<NodeRef, map_hulls.size()> roots{};
        for (std::size_t hull = 0; hull < map_hulls.size(); ++hull) {
            const NodeRef root = lumps_.models[model].int32(root_offsets[hull]);
            const Lump& lump = hull == 0 ? lumps_.nodes : lumps_.clipnodes;
            if (root < 0) roots[hull] = checked_contents(root, "model", model);
            else if (root >= lump.count() - 1) roots[hull] = empty_leaf; // the last record too, as in the games
            else roots[hull] = hull == 0 ? root : lumps_.nodes.count() + root;
            placed_nodes_ += 1 + shape_of(roots[hull], 1).size;
        }
        if (placed_nodes_ > max_placed_nodes)
            fail("the world and its entities place more nodes than the limit of 2000000");
        return roots;
    }

    void find_liquids(NodeRef root, const Box& box) { // NOLINT(misc-no-recursion): depth is checked before
        if (is_liquid_leaf(root)) map_.landmarks.liquids.push_back(box);
        if (root < 0) return;
        const Node& node = map_.nodes[static_cast<std::size_t>(root)];
        const auto [ahead, behind] = node.split(box);
        find_liquids(node.children[0], ahead);
        find_liquids(node.children[1], behind);
    }

    void read_entities() {
        const std::vector<Entity> entities = EntityReader(lumps_.entities.bytes, name_).read();
        Targets targets;
        for (const Entity& entity : entities)
            if (const std::string_view name = entity.text("targetname"); !name.empty())
                targets.try_emplace(name, &entity);
        for (std::int32_t number = 0; number < std::ssize(entities); ++number)
            add_entity(entities[static_cast<std::size_t>(number)], number, targets);
    }

    void add_entity(const Entity& entity, std::int32_t number, const Targets& targets) {
        const auto refuse = [&](const std::string& cause) { fail("entity " + std::to_string(number) + ": " + cause); };
        const auto in_range = [&](const glm::vec3& v, const std::string& what) {
            if (!is_within(largest(absolute(v)), max_coordinate) || !is_finite(v.x + v.y + v.z))
                refuse(what + " beyond the limit of 1000000");
            return v;
        };
        const std::string_view class_name = entity.text("classname");
        if (class_name == "info_player_start" || class_name == "info_player_deathmatch")
            map_.landmarks.spawn_points.push_back(in_range(leading_vector(entity.text("origin")), "the origin is"));

        const std::string_view name = entity.text("model");
        if (!name.starts_with('*')) return;
        std::int32_t model = 0;
        const auto [stop, error] = std::from_chars(name.data() + 1, name.data() + name.size(), model);
        if (error != std::errc{} || !lumps_.models.has(model)) refuse("there is no model " + quote(name));

        const Box bounds = bounds_of(model);
        const Spawned spawned = Spawner(entity, bounds, targets).spawn();
        if (spawned.role == Role::nothing && !spawned.moves) return;
        const Placement placement =
            Placement::of(in_range(spawned.origin, "the origin is"), in_range(spawned.angles, "the angles are"));
        if (spawned.role != Role::nothing) in_range(spawned.vector, "its speed or its target is");
        note_landmark(spawned, {std::string(class_name), number, placement.out_of_model(bounds)});
        if (spawned.role != Role::solid && spawned.role != Role::liquid && !is_volume(spawned.role)) return;
        map_.models.push_back({roots_of(model), spawned.role, placement, spawned.vector, spawned.skin, number, bounds});
    }

    void note_landmark(const Spawned& spawned, const MapEntity& entity) {
        Landmarks& landmarks = map_.landmarks;
        if (spawned.role == Role::ladder) landmarks.ladders.push_back(entity.bounds);
        if (spawned.role == Role::liquid) landmarks.liquids.push_back(entity.bounds);
        if (spawned.role == Role::teleport || spawned.role == Role::locked_teleport)
            landmarks.teleports.push_back({entity.bounds, spawned.vector});
        if (spawned.role == Role::hurt || spawned.role == Role::level_end) landmarks.hazards.push_back(entity);
        if (spawned.role == Role::left_out) landmarks.left_out.push_back(entity);
        if (spawned.moves) landmarks.movers.push_back(entity);
    }

    std::string_view name_;
    Lumps lumps_;
    Map map_;
    std::vector<Shape> shapes_;
    std::int64_t placed_nodes_ = 0;
};

inline Map read_map(std::string_view bytes, const Rules& rules, std::string_view name) {
    Map map = MapReader(bytes, name).read();
    for (const auto& [rule, value, compiled] :
         {std::tuple{"half_width", rules.half_width, map_hulls[1].half_extents.x},
          {"standing_half_height", rules.standing_half_height, map_hulls[1].half_extents.z},
          {"ducked_half_height", rules.ducked_half_height, map_hulls[2].half_extents.z}}) {
        if (value != compiled)
            throw FileError(name, "the map is compiled for hulls with " + std::string(rule) + " " + to_text(compiled) +
                                      ", but the rules have " + to_text(value));
    }
    return map;
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
