// The indexes change no bit of any answer.
#include "properties.hpp"

#include <map_writer.hpp>
#include <plain_worlds.hpp>
#include <recordings.hpp>

namespace {

bool same_bits(const Trace& a, const Trace& b) {
    const auto bits = [](const Trace& t) {
        return std::bit_cast<std::array<std::uint32_t, 4>>(std::array{t.fraction, t.normal.x, t.normal.y, t.normal.z});
    };
    return a == b && bits(a) == bits(b);
}

/// Short and long, level and upright, from the open, from inside solids, from rest on a surface, and outside the
/// bounds.
template <class Fast, class Plain>
void compare_answers(const Fast& fast, const Plain& plain, const Box& bounds, std::span<const Hull> hulls, int count) {
    chance::SeededDice dice = bulk_dice();
    const auto pick = [&](const auto& options) {
        return options[static_cast<std::size_t>(dice(0, static_cast<int>(options.size()) - 1))];
    };
    glm::vec3 from{0};
    Hull hull;
    for (int i = 0; i < count; ++i) {
        if (i % 8 == 0) {
            from = (bounds.low + bounds.high) / 2.0F +
                   (bounds.high - bounds.low) * chance::within(dice, 1) * (dice(0, 20) == 0 ? 3 : 0.55F);
            if (dice(0, 2) == 0) from = glm::vec3(glm::ivec3(from) / 4 * 4); // on the planes themselves
            hull = pick(hulls);
        }
        glm::vec3 motion = chance::within(dice, pick(std::array{0, 1, 8, 35, 130, 600, 6000}));
        motion *= pick(std::array<glm::vec3, 4>{{{1, 1, 1}, {1, 1, 0}, {0, 0, 1}, {1, 0, 0}}});
        const Trace expected = plain.trace(from, from + motion, hull);
        RC_ASSERT(same_bits(fast.trace(from, from + motion, hull), expected));
        RC_ASSERT(fast.contents(from) == plain.contents(from));
        if (hull != Hull{})
            RC_ASSERT(std::pair(fast.ladder_at(from, hull), fast.push_at(from, hull)) == plain.volumes(from, hull));
        from = expected.end(from, from + motion);
    }
}

} // namespace

TEST_CASE("property: indexed brushes answer as the plain tracer does") {
    CHECK(rc::check([] {
        std::vector<Brush> brushes = chance::lagoon(rapid_dice, rapid_dice(0, 20));
        chance::SeededDice dice = bulk_dice();
        for (int far_off = rapid_dice(0, 200); far_off > 0; --far_off) brushes.push_back(chance::obstacle(dice, 1500));
        const std::array hulls{Hull{}, map_hulls[1], map_hulls[2],
                               Hull{detail::absolute(chance::within(rapid_dice, 100))}};
        compare_answers(BrushWorld(brushes), plain::Brushes{brushes}, chance::room.grown({400, 400, 0}), hulls, 2000);
    }));
}

TEST_CASE("property: an indexed map answers as the plain tracer does") {
    CHECK(rc::check([] {
        MapWriter writer = MapWriter::of(chance::lagoon(rapid_dice, rapid_dice(0, 6)));
        for (int entities = rapid_dice(0, 8); entities > 0; --entities) {
            const std::array<std::string, 4> kinds{
                "classname func_wall ", "classname func_water skin -" + std::to_string(rapid_dice(3, 5)) + " ",
                "classname func_conveyor angle " + std::to_string(rapid_dice(-2, 359)) + " ",
                "classname func_rotating angles \"" + std::to_string(rapid_dice(-90, 90)) + " " +
                    std::to_string(rapid_dice(0, 359)) + " 20\" "};
            std::string keys = kinds.at(static_cast<std::size_t>(rapid_dice(0, 3)));
            if (rapid_dice(0, 2) == 0) keys += R"("origin" "30.3 -7 )" + std::to_string(rapid_dice(-50, 50)) + "\"";
            writer.add_entity(keys, {{chance::obstacle(rapid_dice, 250)}});
        }
        compare_answers(writer.load(), plain::Trees{detail::MapReader(writer.bytes(), "").read()}, chance::room,
                        map_hulls, 5000);
    }));
}

TEST_CASE("property: the real maps answer as the plain tracer does" * doctest::skip(!exists(more_recordings))) {
    for (const auto& entry : std::filesystem::directory_iterator(more_recordings / "maps")) {
        if (entry.path().extension() != ".bsp") continue;
        const BspWorld fast = load_bsp(entry.path());
        const plain::Trees plain{detail::MapReader(detail::read_file(entry.path()), "").read()};
        CHECK(rc::check(entry.path().filename().string(), [&] {
            std::vector<Box> liquids = fast.landmarks().liquids;
            for (const Box& ladder : fast.landmarks().ladders) liquids.push_back(ladder.grown(glm::vec3{40}));
            compare_answers(fast, plain, fast.landmarks().bounds, map_hulls, 500);
            compare_answers(fast, plain,
                            liquids[static_cast<std::size_t>(rapid_dice(0, static_cast<int>(liquids.size()) - 1))],
                            map_hulls, 500);
        }));
    }
}
