// A small map compiler, so that the tests need nobody else's map.
#pragma once

#include <watermove/io/bsp_file.hpp>
#include <watermove/worlds/brush.hpp>

#include <array>
#include <bit>
#include <string>
#include <vector>

class MapWriter {
public:
    enum Lump : std::uint8_t { entities = 0, planes = 1, nodes = 5, clipnodes = 9, leaves = 10, models = 14 };
    std::array<std::string, 15> lumps;

    /// A brush with a code of the games': -2 is solid, -3 water, and so on. The first that holds a point wins.
    struct Shape {
        watermove::Brush brush;
        int code = -2;
    };

    /// The first model is the world.
    explicit MapWriter(const std::vector<Shape>& world) {
        for (int code = -1; code >= -14; --code) put(leaves, code, 0, 0, 0, 0, 0, 0);
        add_model(world);
        lumps[entities] = "{\n\"classname\" \"worldspawn\"\n}\n";
    }

    static std::vector<Shape> shapes_of(const std::vector<watermove::Brush>& brushes) {
        std::vector<Shape> shapes;
        for (const watermove::Brush& brush : brushes) {
            if (is_liquid(brush.contents)) shapes.push_back({brush, -2 - static_cast<int>(brush.contents)});
            else if (brush.contents == watermove::Contents::solid) shapes.insert(shapes.begin(), {brush, -2});
        }
        return shapes;
    }

    /// With the ladders and pushes as entities. A push keeps its speed and its heading, or is straight up.
    static MapWriter of(const std::vector<watermove::Brush>& brushes) {
        MapWriter writer(shapes_of(brushes));
        for (const watermove::Brush& brush : brushes) {
            const glm::vec3& v = brush.velocity;
            const float angle = v.x == 0 && v.y == 0 ? -1 : std::atan2(-v.y, -v.x) * 57.29578F + 180;
            const std::string push =
                "angle " + std::to_string(angle) + " speed " + std::to_string(watermove::detail::length(v));
            if (brush.volume == watermove::Volume::ladder) writer.add_entity("classname func_ladder", {{brush}});
            if (brush.volume == watermove::Volume::push) writer.add_entity("classname trigger_push " + push, {{brush}});
        }
        return writer;
    }

    /// `keys` is text such as "classname" "func_wall", quotes included.
    MapWriter& add_entity(const std::string& keys, const std::vector<Shape>& shapes = {}) {
        const std::string model = shapes.empty() ? "" : R"("model" "*)" + std::to_string(add_model(shapes)) + "\"";
        lumps[entities] += "{\n" + model + keys + "\n}\n";
        return *this;
    }

    template <class... Words> void put(Lump lump, Words... words) {
        (append(lumps[lump], std::bit_cast<std::uint32_t>(words)), ...);
    }

    /// Two 16-bit children in one word.
    static int pair(int front, int back) {
        return static_cast<int>((static_cast<unsigned>(front) & 0xFFFFU) | static_cast<unsigned>(back) << 16U);
    }

    [[nodiscard]] std::string bytes() const {
        // A root at the last record of its lump would count as an empty hull.
        MapWriter padded = *this;
        padded.put(nodes, 0, pair(-1, -1), 0, 0, 0, 0);
        padded.put(clipnodes, 0, pair(-1, -1));

        std::string header;
        std::string body;
        append(header, 30);
        for (const std::string& lump : padded.lumps) {
            append(header, static_cast<std::uint32_t>(124 + body.size()));
            append(header, static_cast<std::uint32_t>(lump.size()));
            body += lump;
        }
        return header + body;
    }

    [[nodiscard]] watermove::BspWorld load(const watermove::Rules& rules = watermove::counter_strike) const {
        const std::string file = bytes();
        return watermove::parse_bsp(std::as_bytes(std::span(file)), rules, "test.bsp");
    }

private:
    struct Side {
        watermove::Cut plane;
        bool inside_is_in_front;
    };
    struct Piece {
        watermove::Box box;
        std::vector<Side> sides;
        int code;
    };

    static void append(std::string& bytes, std::uint32_t word) {
        for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift & 0xFFU);
    }

    int add_model(const std::vector<Shape>& shapes) {
        watermove::Box bounds = shapes.at(0).brush.box;
        for (const Shape& shape : shapes) bounds = bounds.joined(shape.brush.box);
        const auto root = [&](std::size_t hull) {
            return tree(pieces_of(shapes, hull), bounds.grown(glm::vec3{100}), hull == 0 ? nodes : clipnodes);
        };
        const std::array roots{root(0), root(1), root(2)};
        put(models, bounds.low.x, bounds.low.y, bounds.low.z, bounds.high.x, bounds.high.y, bounds.high.z, 0, 0, 0,
            roots[0], roots[1], -1, roots[2], 0, 0, 0);
        return static_cast<int>(lumps[models].size() / 64) - 1;
    }

    static std::vector<Piece> pieces_of(const std::vector<Shape>& shapes, std::size_t hull) {
        const glm::vec3 half = watermove::map_hulls.at(hull).half_extents;
        std::vector<Piece> pieces;
        for (const auto& [brush, code] : shapes) {
            if (hull != 0 && code != -2) continue;
            Piece piece{brush.box.grown(half), {}, code};
            for (const watermove::Cut& cut : brush.cuts)
                piece.sides.push_back(
                    {{cut.normal, cut.distance + watermove::detail::dot(watermove::detail::absolute(cut.normal), half)},
                     false});
            for (int axis = 0; axis < 3; ++axis) {
                glm::vec3 normal{0};
                normal[axis] = 1;
                piece.sides.push_back({{normal, piece.box.high[axis]}, false});
                piece.sides.push_back({{normal, piece.box.low[axis]}, true});
            }
            pieces.push_back(piece);
        }
        return pieces;
    }

    /// Splits the region by the first piece's sides, one at a time. Leaf number n holds the code -1 - n.
    int tree(std::vector<Piece> pieces, const watermove::Box& region, Lump lump) { // NOLINT(misc-no-recursion)
        std::erase_if(pieces, [&](const Piece& piece) { return !piece.box.touches(region.grown(glm::vec3{-0.01F})); });
        if (pieces.empty()) return -1;
        if (pieces[0].sides.empty()) return pieces[0].code;

        const auto [plane, inside_is_in_front] = pieces[0].sides.back();
        pieces[0].sides.pop_back();
        const std::vector<Piece> others(pieces.begin() + 1, pieces.end());
        const auto regions = watermove::detail::Node{plane.normal, plane.distance}.split(region);
        const auto is_flat = [](const watermove::Box& box) {
            return watermove::detail::largest(box.low - box.high) >= 0;
        };
        if (is_flat(regions[1])) return tree(inside_is_in_front ? pieces : others, region, lump);
        if (is_flat(regions[0])) return tree(inside_is_in_front ? others : pieces, region, lump);

        const int front = tree(inside_is_in_front ? pieces : others, regions[0], lump);
        const int back = tree(inside_is_in_front ? others : pieces, regions[1], lump);
        put(lump, static_cast<int>(lumps[planes].size() / 20), pair(front, back));
        if (lump == nodes) put(nodes, 0, 0, 0, 0);
        put(planes, plane.normal.x, plane.normal.y, plane.normal.z, plane.distance, 3);
        return static_cast<int>(lumps[lump].size() / (lump == nodes ? 24 : 8)) - 1;
    }
};

inline MapWriter empty_map() {
    return MapWriter({{{.box = {{-500, -500, -500}, {500, 500, -400}}}}});
}
