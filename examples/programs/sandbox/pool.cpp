#include "pool.hpp"

#include <fmt/format.h>

namespace sandbox {

using watermove::Box, watermove::Brush, watermove::Contents;

namespace {

constexpr float bed = -200;
constexpr float deck = 16;
constexpr Paint tiles{{0.93F, 0.95F, 0.96F}};
constexpr Paint stone{{0.90F, 0.85F, 0.76F}};

void add(Pool& pool, const Brush& brush, const Paint& paint) {
    pool.brushes.push_back(brush);
    pool.paints.push_back(paint);
}

/// From the bed up.
void add_block(Pool& pool, float x0, float y0, float x1, float y1, float top, const Paint& paint) {
    add(pool, {.box = {{x0, y0, bed}, {x1, y1, top}}}, paint);
}

void add_surroundings(Pool& pool) {
    add(pool, {.box = {{-832, -1332, bed - 32}, {732, 1032, bed}}}, tiles);
    add_block(pool, 400, -1300, 700, -448, deck, stone);
    add_block(pool, 400, 448, 700, 1000, deck, stone);

    constexpr Paint wall{{0.96F, 0.80F, 0.68F}};
    constexpr float top = 140;
    add_block(pool, -832, -1332, -800, 1032, top, wall);
    add_block(pool, 700, -1332, 732, 1032, top, wall);
    add_block(pool, -800, -1332, 700, -1300, top, wall);
    add_block(pool, -800, 1000, 700, 1032, top, wall);
}

void add_banks(Pool& pool) {
    constexpr Paint easy{{0.55F, 0.82F, 0.58F}};
    constexpr Paint by_ducking{{0.98F, 0.80F, 0.38F}};
    constexpr Paint too_high{{0.92F, 0.45F, 0.42F}};
    float y = 448;
    for (const auto& [height, paint] :
         {std::pair{0.0F, easy}, {8, easy}, {16, easy}, {24, easy}, {30, easy}, {35, by_ducking}, {36, too_high}}) {
        add_block(pool, 400, y - 128, 700, y, height, paint);
        pool.signs.push_back({{398, y - 64, height + 16}, fmt::format("{}", height)});
        y -= 128;
    }
}

void add_steps_and_tower(Pool& pool) {
    for (int step = 0; step < 12; ++step) {
        const auto n = static_cast<float>(step);
        add_block(pool, -400, 576 - 24 * n, -140, 600 - 24 * n, deck - 18 * n, tiles);
    }
    pool.signs.push_back({{-270, 570, 44}, "steps of 18"});

    for (int step = 0; step < 10; ++step) {
        const auto n = static_cast<float>(step);
        add_block(pool, -500, -430 - 24 * n, -400, -406 - 24 * n, 176 - 16 * n, tiles);
    }
    add_block(pool, -500, -406, -400, -280, 176, tiles);
}

void add_beach(Pool& pool) {
    const glm::vec3 normal = watermove::detail::normalised({0, 0.3F, 1});
    add(pool, {.box = {{-400, -1300, bed}, {400, -300, deck}}, .cuts = {{normal, normal.y * -1000}}},
        {{0.96F, 0.87F, 0.62F}, false});
    pool.signs.push_back({{0, -990, 30}, "beach"});
}

/// Shapes that the swim controller gets out over, or must not hop at, along the west side.
void add_shores(Pool& pool) {
    float y = -250;
    const auto add_shore = [&](const char* name, float x, float bottom, float top,
                               std::vector<watermove::Cut> cuts = {}) {
        add(pool, {.box = {{-400, y, bottom}, {x, y + 100, top}}, .cuts = std::move(cuts)}, stone);
        if (name == nullptr) return;
        pool.signs.push_back({{-320, y + 50, 60}, name});
        y += 110;
    };
    const auto facing = [](glm::vec3 way, float x, float z) {
        const glm::vec3 normal = watermove::detail::normalised(way);
        return watermove::Cut{normal, normal.x * x + normal.z * z};
    };
    add_shore("bevel", -330, bed, deck, {facing({1, 0, 1}, -338, deck)});
    add_shore(nullptr, -336, bed, deck);
    add_shore("coping", -330, deck - 4, deck);
    add_shore("pier", -300, 14, deck + 4);
    add_shore("too steep", -150, bed, 70, {facing({1, 0, 0.85F}, -340, 0)});

    add(pool, watermove::ladder_brush({{-400, -360, -100}, {-396, -328, 180}}), {{0.75F, 0.45F, 0.2F}});
    pool.signs.push_back({{-390, -344, 60}, "ladder"});
}

void add_fountain(Pool& pool) {
    add_block(pool, 168, -232, 232, -168, bed + 8, {{0.55F, 0.55F, 0.9F}});
    add(pool, watermove::push_brush({{168, -232, bed}, {232, -168, 100}}, {0, 0, 1100}), {});
    pool.signs.push_back({{200, -200, 30}, "push up"});
}

/// The west deck, around a channel to wade in.
void add_river(Pool& pool) {
    add_block(pool, -800, -1300, -740, 1000, deck, stone);
    add_block(pool, -600, -1300, -400, 1000, deck, stone);
    add_block(pool, -740, -1300, -600, -200, deck, stone);
    add_block(pool, -740, 900, -600, 1000, deck, stone);
    add_block(pool, -740, -200, -600, 350, -14, tiles);
    add_block(pool, -740, 350, -600, 900, -28, tiles);
    add(pool, {.contents = Contents::water, .box = {{-740, -200, -28}, {-600, 900, 0}}, .flow = {0, 200, 0}},
        {{0.08F, 0.42F, 0.80F}});
    pool.signs.push_back({{-670, 100, 50}, "river"});
}

void add_liquids(Pool& pool) {
    const auto add_liquid = [&](Contents contents, const Box& box, glm::vec3 colour, glm::vec3 flow = glm::vec3{0}) {
        add(pool, {.contents = contents, .box = box, .flow = flow}, {colour});
    };
    constexpr glm::vec3 blue{0.10F, 0.56F, 0.78F};
    add_liquid(Contents::water, {{-400, -1100, bed}, {400, 448, 0}}, blue);
    add_liquid(Contents::water, {{-400, 448, bed}, {-140, 600, 0}}, blue);
    add_liquid(Contents::water, {{-140, 448, bed}, {400, 600, 0}}, {0.08F, 0.42F, 0.80F}, {150, 0, 0});
    pool.signs.push_back({{130, 560, 36}, "current >>"});

    // The north deck, around two pits.
    add_block(pool, -400, 600, 400, 720, deck, stone);
    add_block(pool, -400, 920, 400, 1000, deck, stone);
    add_block(pool, -400, 720, -40, 920, deck, stone);
    add_block(pool, 160, 720, 200, 920, deck, stone);
    add_liquid(Contents::slime, {{-40, 720, bed}, {160, 920, 0}}, {0.40F, 0.72F, 0.12F});
    add_liquid(Contents::lava, {{200, 720, bed}, {400, 920, 0}}, {1.0F, 0.36F, 0.06F});
    pool.signs.push_back({{60, 900, 44}, "slime"});
    pool.signs.push_back({{300, 900, 44}, "lava"});
}

} // namespace

Pool build_pool() {
    Pool pool;
    add_surroundings(pool);
    add_banks(pool);
    add_steps_and_tower(pool);
    add_beach(pool);
    add_shores(pool);
    add_fountain(pool);
    add_river(pool);
    add_liquids(pool);
    return pool;
}

} // namespace sandbox
