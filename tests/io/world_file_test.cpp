#include <recordings.hpp>

namespace {

const std::string clean = "# a pool\nsolid 0 0 0 10 10 10 0.6 0 0.8 9\nwater -5 -5 -5 5 5 5 flow 1 2.5 -3\n";

std::vector<Brush> brushes_of(const std::string& text) {
    const BrushWorld world = parse_world(text, "pool.world");
    return {world.brushes().begin(), world.brushes().end()};
}

} // namespace

TEST_CASE("world file: gives the brushes as written and writes them back") {
    const std::vector<Brush> expected{
        {.box = {{0, 0, 0}, {10, 10, 10}}, .cuts = {{{0.6F, 0, 0.8F}, 9}}},
        {.contents = Contents::water, .box = {{-5, -5, -5}, {5, 5, 5}}, .flow = {1, 2.5F, -3}}};
    CHECK(brushes_of(clean) == expected);
    std::ostringstream written;
    write_world(written, parse_world(clean));
    CHECK("# a pool\n" + written.str() == clean);
}

TEST_CASE("world file: reads the same as people save it") {
    for (const std::string text : {
             "\xEF\xBB\xBFsolid 0 0 0 10 10 10 0.6 0 0.8 9\r\n\r\nwater -5 -5 -5 5 5 5 flow 1 2.5 -3\r\n",
             "solid 0 0 0 10 10 10 0.6 0 0.8 9\rwater -5 -5 -5 5 5 5 flow 1 2.5 -3",
             "  SOLID\t0\t0 0  10 10 1e1 .6 0 +0.8 9.0 # a ramp\n \t\nWater -5 -5 -5 5 5 5 FLOW 1 2.5 -3 \n\n",
         })
        CHECK(brushes_of(text) == brushes_of(clean));
}

TEST_CASE("world file: a bad line is refused with the name and the line and the cause") {
    const auto refused = [](const std::string& line, const std::string& cause) {
        check_refused([&] { return brushes_of("# first\r\n\n" + line); }, {"pool.world:3: ", cause});
    };
    refused("stone 0 0 0 1 1 1", "'stone'");
    refused("solid 0 0 0 1 1", "z1 is missing");
    refused("solid 0 0 0 1 1 1 1 0 0", "a cut's d is missing");
    refused("solid 0 0 0 1 1 one", "'one'");
    refused("solid 0 0 0 1 1 nan", "not a finite number");
    refused("solid 0 0 0 1 1 1,5", "decimal comma");
    refused("solid 0 0 0 1 1 2e6", "limit");
    refused("solid 5 0 0 1 1 1", "box is empty");
    refused("solid 0 0 0 1 1 1 1 1 0 5", "length 1");
    refused("solid 0 0 0 1 1 1 flow 0 0 0", "only a liquid");
    refused("water 0 0 0 1 1 1 flow 1 2 3 4", "comes last");
    refused("solid 0 0 0 1 1 \x1b[2J", "'\\x1b[2J'");
    refused(std::string(70000, '1'), "limit of 65536");

    std::string many_cuts = "solid 0 0 0 1 1 1";
    for (int i = 0; i <= 256; ++i) many_cuts += " 1 0 0 1";
    refused(many_cuts, "limit of 256");
}

TEST_CASE("world file: an empty or missing or UTF-16 file is refused") {
    check_refused([] { return brushes_of("# nothing\n"); }, {"pool.world:1", "no brush"});
    check_refused([] { return brushes_of(std::string("\xFF\xFEs\0", 4)); }, {"UTF-16"});
    check_refused([] { return load_world("no_such.world"); }, {"no_such.world", "cannot be read"});
    check_refused([] { return load_world(recordings); }, {"cannot be read"});
}
