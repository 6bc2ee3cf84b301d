// Writes the small map that the program's tests, the crowd example's test and the fuzzer start from.
#include "map_writer.hpp"

#include <scene.hpp>

#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
    using namespace scenes;
    if (argc != 2) return 2;
    // Two basins: the west one has a low bank, and the east one only a ladder.
    MapWriter map(MapWriter::shapes_of({solid({-600, -300, -232}, {600, 300, -200}),
                                        solid({-600, -300, -200}, {-400, 300, 16}),
                                        solid({-32, -300, -200}, {32, 300, 300}),
                                        solid({400, -300, -200}, {600, 300, 300}),
                                        solid({-400, -300, -200}, {400, -200, 300}),
                                        solid({-400, 200, -200}, {400, 300, 300}),
                                        {.contents = Contents::water, .box = {{-400, -200, -200}, {-32, 200, 0}}}}));
    map.add_entity(R"("classname" "func_water" "skin" "-4" "origin" "32 0 0")",
                   {{solid({0, -200, -200}, {368, 200, 0})}});
    map.add_entity(R"("classname" "func_ladder")", {{solid({396, -16, -60}, {400, 16, 300})}});
    map.add_entity(R"("classname" "func_wall")", {{solid({-250, -20, -200}, {-200, 20, -120})}});
    map.add_entity("classname func_door_rotating spawnflags 1 distance 30 origin \"-300 100 -200\"",
                   {{solid({0, 0, 0}, {40, 4, 60})}});
    map.add_entity("classname trigger_push angle 90 speed 50", {{solid({-250, -20, -120}, {-200, 20, -60})}});
    map.add_entity(R"("classname" "info_player_start" "origin" "-500 0 53")");
    return (std::ofstream(argv[1], std::ios::binary) << map.bytes()).flush() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
