#include <recordings.hpp>

namespace {

const std::string clean_world = "# a pool\nsolid 0 0 0 10 10 10 0.6 0 0.8 9\nwater -5 -5 -5 5 5 5 flow 1 2.5 -3\n";

std::vector<Brush> brushes_of(const std::string& text) {
    const BrushWorld world = parse_world(text, "pool.world");
    return {world.brushes().begin(), world.brushes().end()};
}

} // namespace

TEST_CASE("world file: gives the brushes as written and writes them back") {
    const std::vector<Brush> expected{
        {.box = {{0, 0, 0}, {10, 10, 10}}, .cuts = {{{0.6F, 0, 0.8F}, 9}}},
        {.contents = Contents::water, .box = {{-5, -5, -5}, {5, 5, 5}}, .flow = {1, 2.5F, -3}}};
    CHECK(brushes_of(clean_world) == expected);
    std::ostringstream written;
    write_world(written, parse_world(clean_world));
    CHECK("# a pool\n" + written.str() == clean_world);
}

TEST_CASE("world file: reads the same as people save it") {
    for (const std::string text : {
             "\xEF\xBB\xBFsolid 0 0 0 10 10 10 0.6 0 0.8 9\r\n\r\nwater -5 -5 -5 5 5 5 flow 1 2.5 -3\r\n",
             "solid 0 0 0 10 10 10 0.6 0 0.8 9\rwater -5 -5 -5 5 5 5 flow 1 2.5 -3",
             "  SOLID\t0\t0 0  10 10 1e1 .6 0 +0.8 9.0 # a ramp\n \t\nWater -5 -5 -5 5 5 5 FLOW 1 2.5 -3 \n\n",
         })
        CHECK(brushes_of(text) == brushes_of(clean_world));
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

TEST_CASE("world file: ladders and pushes and conveyors are read and written") {
    const std::string text =
        "ladder 0 0 0 4 32 99\npush 0 0 0 9 9 9 velocity 0 0 0\nsolid 0 0 0 9 9 9 1 0 0 5 velocity 100 0 0\n";
    std::ostringstream written;
    write_world(written, parse_world(text));
    CHECK(written.str() == text);
    check_refused([] { return parse_world("push 0 0 0 9 9 9"); }, {"world:1", "must end with: velocity"});
    check_refused([] { return parse_world("water 0 0 0 9 9 9 velocity 1 0 0"); }, {"only a push or a solid"});
    check_refused([] { return parse_world("ladder 0 0 0 9 9 9 flow 1 0 0"); }, {"only a liquid"});
    check_refused([] { return parse_world("push 0 0 0 9 9 9 velocity 1 0"); }, {"the velocity's vz is missing"});
}

TEST_CASE("world file: a number is read alike in any locale and down to the denormals") {
    struct Commas : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global({std::locale::classic(), new Commas});
    const Box box = parse_world("solid -1.5 1e-42 +.25 9 9. 9E1").brushes()[0].box;
    std::locale::global(before);
    CHECK(box == Box{{-1.5F, 1e-42F, 0.25F}, {9, 9, 90}});
    for (const std::string number : {"0x10", "1e39", "1e", "1.2.3", "--1", "inf"})
        check_refused([&] { return parse_world("solid 0 0 0 9 9 " + number); }, {"not a finite number"});
}
