#include <map_writer.hpp>
#include <recordings.hpp>

#include <cstring>

namespace {

MapWriter pool() {
    return MapWriter(MapWriter::shapes_of(lake({bank(16)})))
        .add_entity(R"("classname" "func_wall")", {{solid({0, 0, 0}, {9, 9, 99})}});
}

BspWorld parsed(const std::string& bytes) {
    return parse_bsp(std::as_bytes(std::span(bytes)), counter_strike, "test.bsp");
}

template <class Word> MapWriter with(MapWriter::Lump lump, std::size_t offset, Word word, MapWriter writer = pool()) {
    std::memcpy(&writer.lumps[lump].at(offset), &word, sizeof word);
    return writer;
}

void refused(const MapWriter& writer, const std::string& cause) {
    check_refused([&] { return writer.load(); }, {"test.bsp: ", cause});
}

/// The standing hull as a chain of clipnodes, each of which has the next on one side or both.
MapWriter with_chain(int length, bool on_both_sides) {
    MapWriter writer = pool();
    const auto first = static_cast<int>(writer.lumps[MapWriter::clipnodes].size() / 8);
    for (int i = 1; i <= length; ++i) {
        const int next = i == length ? -2 : first + i;
        writer.put(MapWriter::clipnodes, 0, MapWriter::pair(next, on_both_sides ? next : -1));
    }
    return with(MapWriter::models, 40, first, writer);
}

} // namespace

TEST_CASE("bsp file: other games' maps are refused by name") {
    const auto starting = [](const std::string& magic) { return parsed(magic + pool().bytes().substr(4)); };
    check_refused([&] { return starting({28, 0, 0, 0}); }, {"no known kind"});
    check_refused([&] { return starting("VBSP"); }, {"Source map"});
    check_refused([&] { return starting("IBSP"); }, {"Quake II"});
    check_refused([&] { return starting("PK\3\4"); }, {"no known kind", "PK"});
}

TEST_CASE("bsp file: real maps of other games are refused and a dry one loads" *
          doctest::skip(!exists(more_recordings))) {
    const std::filesystem::path folder = more_recordings / "maps/other_formats";
    CHECK_FALSE(load_bsp(folder / "quake_v29_mp_lobby.bsp").landmarks().spawn_points.empty());
    check_refused([&] { return load_bsp(folder / "source_vbsp_mp_lobby.bsp"); }, {"a Source map"});
    const Landmarks dry = load_bsp(folder / "dry_v30_normal.bsp").landmarks();
    CHECK(dry.liquids.empty());
    CHECK(dry.spawn_points.size() == 1);
}

TEST_CASE("bsp file: cut anywhere it is refused") {
    const std::string bytes = pool().bytes();
    for (std::size_t size = 0; size < bytes.size(); ++size)
        check_refused([&] { return parsed(bytes.substr(0, size)); }, {"short"});
}

TEST_CASE("bsp file: each bad index or number is refused by name") {
    refused(with(MapWriter::nodes, 0, 9999), "node 0 names the missing plane 9999");
    refused(with(MapWriter::clipnodes, 0, -1), "clipnode 0 names the missing plane -1");
    refused(with(MapWriter::nodes, 4, std::int16_t{9999}), "missing child");
    refused(with(MapWriter::nodes, 4, std::int16_t{-999}), "missing leaf 998");
    refused(with(MapWriter::clipnodes, 6, std::int16_t{-999}), "unknown contents");
    refused(with(MapWriter::leaves, 0, 5), "leaf 0 has the unknown contents 5");
    refused(with(MapWriter::clipnodes, 4, std::int16_t{0}), "cycle");
    refused(with(MapWriter::planes, 0, not_a_number), "plane 0");
    refused(with(MapWriter::planes, 12, infinity), "plane 0");
    refused(with(MapWriter::models, 0, not_a_number), "model 0");
    refused(pool().add_entity(R"("model" "*2")"), "entity 2: there is no model '*2'");
    refused(pool().add_entity(R"("classname" "info_player_start" "origin" "1 2e6 2")"), "origin");
    refused(pool().add_entity(R"("key")"), "expected a key or value");
    refused(pool().add_entity(R"("key" "value)"), "never closed");

    MapWriter ragged = pool();
    ragged.lumps[MapWriter::planes] += '\0';
    refused(ragged, "planes lump");
    MapWriter bare = pool();
    bare.lumps[MapWriter::models].clear();
    refused(bare, "no model");
}

TEST_CASE("bsp file: trees past the limits are refused") {
    CHECK(with_chain(max_tree_depth, false).load().contents({-9, 0, -9}) == Contents::water);
    refused(with_chain(max_tree_depth + 1, false), "deeper than the limit");
    refused(with_chain(100, true), "more nodes than the limit");
}

TEST_CASE("bsp file: a root may be contents and from the last record on it is an empty hull") {
    const auto blocked = [](int root) {
        return is_blocked({99, 0, -99}, map_hulls[1], with(MapWriter::models, 40, root).load());
    };
    const auto last = static_cast<int>(pool().lumps[MapWriter::clipnodes].size() / 8);
    CHECK(blocked(-2));
    for (const int root : {-1, last, last + 1000}) CHECK_FALSE(blocked(root));
}

TEST_CASE("bsp: version 29 and Blue Shift's order of lumps load alike") {
    const auto check_loads = [](const std::string& bytes) {
        const BspWorld world = parse_bsp(std::as_bytes(std::span(bytes)));
        CHECK(world.trace({4, 4, 200}, {4, 4, 50}, map_hulls[1]) ==
              pool().load().trace({4, 4, 200}, {4, 4, 50}, map_hulls[1]));
        CHECK(world.trace({4, 4, 200}, {4, 4, 50}, map_hulls[1]).id == 1);
    };
    std::string bytes = pool().bytes();
    bytes[0] = 29;
    check_loads(bytes);

    bytes = pool().bytes();
    std::swap_ranges(bytes.begin() + 4, bytes.begin() + 12, bytes.begin() + 12);
    check_loads(bytes);
}
