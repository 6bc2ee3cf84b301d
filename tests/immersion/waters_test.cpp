#include <layer.hpp>

#include <tuple>

using immersion::Feet, immersion::Swimmer;

TEST_CASE("waters: a swell is a sum of travelling sines at any time") {
    const immersion::Swell swell{.mean_surface = 3,
                                 .waves = {{.height = 1, .period = 4, .length = 8}, {.height = 0.2F, .period = 2}}};
    for (const double epoch : {0.0, 4e9}) {
        CHECK(swell.sample({0, 0, 0}, epoch + 1).surface == Near{3.5, 1e-6});
        CHECK(swell.sample({2, 0, 0}, epoch + 2).surface == Near{3.5, 1e-6});
        CHECK(swell.sample({0, 0, 0}, epoch).rise == Near{0.35 * std::numbers::pi, 1e-6});
    }
}

TEST_CASE("waters: the surface and the flow are found in a point-contents world") {
    const Brush hanging{.contents = Contents::water, .box = {{-99, -99, 240}, {99, 99, 300}}};
    const BrushWorld world(land({flood(200, {30, 0, 0}), hanging}));
    const immersion::ContentsWater water(world);
    const auto at = [&](float feet) {
        return water.sample({0, 0, feet}, 0).value_or(immersion::Sample{.surface = -1});
    };
    for (const float feet : {130.0F, 199.9F}) CHECK(at(feet).surface == Near{200, 0.004});
    CHECK(at(-0.5F).surface > 199);
    CHECK(at(50).flow == glm::vec3{30, 0, 0});
    CHECK(at(250).surface == Near{300, 0.004});

    CHECK(at(210).bottom == Near{240, 0.004});

    Swimmer swimmer;
    CHECK_FALSE(immersion::step(swimmer, Feet{{0, 0, 310}}, {}, water).found_water);
    CHECK(immersion::step(swimmer, Feet{{0, 0, 200 - 0.9F * units_per_metre}}, {}, water).immersion == Near{0.5});
}

TEST_CASE("waters: each wave that has a length fades with depth on its own") {
    const immersion::Swell swell{.waves = {{1, 4, 10}, {1, 4, 40}, {1, 4, 0}}};
    const double whole = std::numbers::pi / 4;
    CHECK(swell.sample({0, 0, 0}, 0, 5).rise == Near{whole * (std::exp(-4 * whole) + std::exp(-whole) + 1), 1e-5});
    CHECK(swell.sample({0, 0, 0}, 0, 1e9F).rise == Near{whole, 1e-6});
}

TEST_CASE("waters: a point-contents world names its liquids with numbers that the user may change") {
    for (const auto& [kind, density, thickness] :
         {std::tuple{Contents::water, 1.0F, 1.0F}, {Contents::slime, 1.2F, 1.5F}, {Contents::lava, 2.5F, 3.0F}}) {
        const BrushWorld world(lake({}, kind));
        immersion::ContentsWater water(world);
        const auto found = water.sample({0, 0, -9}, 0).value_or(immersion::Sample{.density = 0});
        CHECK((found.liquid == kind && found.density == density && found.thickness == thickness));
        water.water.density = water.slime.density = water.lava.density = 7;
        CHECK(water.sample({0, 0, -9}, 0).value_or(found).density == 7);
    }
}

TEST_CASE("waters: an air pocket of 0.2 m is found anywhere within the body and a flooded ceiling has no surface") {
    for (int centimetres = 5; centimetres <= 180; ++centimetres) {
        const float level = static_cast<float>(centimetres) / 100 * units_per_metre;
        const auto surface_with_air = [&](float air) {
            const Brush roof = solid({-99, -99, level + air}, {99, 99, level + air + 9});
            const BrushWorld world(
                land({flood(level), roof, {Contents::water, {{-99, -99, roof.box.high.z}, {99, 99, 999}}}}));
            return immersion::ContentsWater(world).sample({0, 0, 0.1F}, 0).value_or(immersion::Sample{}).surface;
        };
        CHECK(surface_with_air(0.2F * units_per_metre) == Near{level, 0.004});
        CHECK(surface_with_air(0) == immersion::no_surface);
    }
}
