// Random shores of every kind, with and without a way out. The water's surface is z = 0. Shapes are made in metres,
// with the shore at x = 0 and the water to the west, and are then turned and given as brushes, in game units.
#pragma once

#include "random.hpp"

#include <faces.hpp>
#include <watermove/space.hpp>

#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>

#include <array>
#include <cmath>
#include <string_view>
#include <vector>

namespace shores {

using namespace watermove;

struct Shore {
    std::vector<Brush> brushes{};
    float heading = 0; ///< degrees by which it is turned
    bool has_way_out = true;
    int most_climbs = 1;
    float depth = 3.5F; ///< m of water before it
    float aim = 0;      ///< degrees between the swimmer's input and the way inland
    float input = 1;

    /// From its own frame to the world's.
    [[nodiscard]] glm::vec3 turned(const glm::vec3& v) const {
        const float cos = std::cos(glm::radians(heading));
        const float sin = std::sin(glm::radians(heading));
        return {v.x * cos - v.y * sin, v.x * sin + v.y * cos, v.z};
    }
};

class Maker {
public:
    static constexpr float far = 25;
    static constexpr float bed = -4;

    Shore shore;
    float highest;  ///< a bank that can be climbed at any moment of the swell
    float too_high; ///< and one that cannot at any

    Maker(chance::SeededDice& dice, float swell)
        : highest(0.58F - swell / 2), too_high(0.63F + swell / 2), dice_(&dice) {
        shore.heading = (*dice_)(0, 3) == 0 ? 90 * chance::whole(*dice_, 0, 3) : pick(0, 360);
        shore.aim = (*dice_)(0, 3) == 0 ? 0 : pick(-45, 45);
        shore.input = (*dice_)(0, 3) == 0 ? pick(0.3F, 1) : 1;
    }

    float pick(float low, float high) { return low + (high - low) * chance::real(*dice_, 0, 1); }
    float bank() { return pick(0.05F, highest); }

    /// The plane through a point that faces this many degrees up from the west.
    static Cut face(float x, float z, float degrees) {
        const glm::vec3 normal{-std::cos(glm::radians(degrees)), 0, std::sin(glm::radians(degrees))};
        return {normal, normal.x * x + normal.z * z};
    }

    void block(const glm::vec3& low, const glm::vec3& high, std::vector<Cut> cuts = {}) {
        for (int axis = 0; axis < 3; ++axis) {
            glm::vec3 normal{0};
            normal[axis] = 1;
            cuts.push_back({normal, high[axis]});
            cuts.push_back({-normal, -low[axis]});
        }
        Brush brush{.box = Box{}.grown(glm::vec3{2000})};
        for (const Cut& cut : cuts)
            brush.cuts.push_back({shore.turned(cut.normal), cut.distance / metres_per_game_unit});
        const std::vector<scenes::Face> faces = scenes::faces_of(brush);
        brush.box = {faces.at(0).corners[0], faces[0].corners[0]};
        for (const scenes::Face& face : faces)
            for (const glm::vec3& corner : face.corners) brush.box = brush.box.joined({corner, corner});
        brush.box = brush.box.grown(glm::vec3{0.01F}); // or a face would be there twice
        shore.brushes.push_back(brush);
    }

    /// All along the shore, from x inland.
    void land(float x, float top, std::vector<Cut> cuts = {}, float bottom = bed) {
        block({x, -far, bottom}, {far, far, top}, std::move(cuts));
    }

private:
    chance::SeededDice* dice_;
};

struct Kind {
    std::string_view name;
    void (*make)(Maker&);
};

inline void stairs(Maker& m, float first_top, float last_top) {
    const float rise = m.pick(0.12F, 0.2F);
    const float tread = m.pick(0.28F, 0.4F);
    for (float step = 0; first_top + step * rise < last_top; ++step) m.land(step * tread, first_top + step * rise);
}

inline void rocks(Maker& m) {
    m.land(0.9F, m.bank());
    for (float y = -7; y < 7; y += m.pick(0.5F, 0.9F)) { // NOLINT(*.FloatLoopCounter): the steps are random
        const float top = m.pick(-0.2F, m.highest);
        const glm::vec3 crown{m.pick(0.3F, 0.6F), y, top};
        std::vector<Cut> cuts;
        for (float around = m.pick(0, 60); around < 360; around += m.pick(40, 80)) { // NOLINT(*.FloatLoopCounter)
            const float up = glm::radians(m.pick(0, 35));
            const glm::vec3 normal{std::cos(up) * std::cos(glm::radians(around)),
                                   std::cos(up) * std::sin(glm::radians(around)), std::sin(up)};
            cuts.push_back({normal, glm::dot(normal, crown) + m.pick(0.3F, 0.5F)});
        }
        const glm::vec3 tilt = glm::normalize(glm::vec3{m.pick(-0.3F, 0.3F), m.pick(-0.3F, 0.3F), 1});
        cuts.push_back({tilt, glm::dot(tilt, crown)});
        m.block({-0.7F, y - 1, Maker::bed}, {1.5F, y + 1, top + 0.01F}, cuts);
    }
    m.shore.most_climbs = 2; // a low rock, and the land behind it
}

inline void corner(Maker& m) {
    m.land(0, m.bank());
    const float side = m.pick(0, 1) < 0.5F ? -1 : 1;
    const float opening = glm::radians(m.pick(0, 1) < 0.5F ? 0 : m.pick(-10, 25));
    const glm::vec3 normal{-std::sin(opening), -side * std::cos(opening), 0};
    m.block({-Maker::far, -Maker::far, Maker::bed}, {Maker::far, Maker::far, 3},
            {{normal, -m.pick(0.5F, 0.7F) - std::max(normal.x * 5, 0.0F)}});
    m.shore.aim = side * m.pick(5, 45);
}

inline constexpr auto kinds = std::to_array<Kind>({
    {"square", [](Maker& m) { m.land(0, m.pick(-0.25F, m.highest)); }},
    {"bevelled",
     [](Maker& m) {
         const float top = m.bank();
         const float bevel = m.pick(0.02F, 0.25F);
         m.land(0, top, {Maker::face(bevel, top, m.pick(30, 60))});
     }},
    {"rounded",
     [](Maker& m) {
         const float top = m.bank();
         const float radius = m.pick(0.05F, 0.5F);
         std::vector<Cut> cuts;
         for (const float degrees : {15.0F, 30.0F, 45.0F, 60.0F, 75.0F}) {
             cuts.push_back(Maker::face(radius, top - radius, degrees));
             cuts.back().distance += radius;
         }
         m.land(0, top, cuts);
     }},
    {"sloping top",
     [](Maker& m) {
         const float edge = m.pick(0.05F, m.highest - 0.12F);
         m.land(0, 9, {Maker::face(0, edge, 90 - m.pick(-3, 20))});
     }},
    {"coping",
     [](Maker& m) {
         const float top = m.pick(0.1F, m.highest);
         m.land(0, top);
         const float overhang = m.pick(0.01F, 0.15F);
         m.land(-overhang, top, {}, top - m.pick(0.03F, 0.15F));
     }},
    {"overhanging wall",
     [](Maker& m) {
         const float top = m.bank();
         m.land(0, top, {Maker::face(0, top, -m.pick(1, 30))});
     }},
    {"leaning wall",
     [](Maker& m) {
         const float top = m.bank();
         m.land(-5, top, {Maker::face(0, top, m.pick(1, 44))});
     }},
    {"stairs above", [](Maker& m) { stairs(m, m.pick(0.05F, m.highest), 2); }},
    {"stairs under water", [](Maker& m) { stairs(m, m.pick(-2.2F, -0.5F), 1); }},
    {"ledge before a wall",
     [](Maker& m) {
         m.land(0, m.bank());
         m.land(m.pick(0.4F, 0.7F), 3);
     }},
    {"corner", corner},
    {"sunken shelf",
     [](Maker& m) {
         m.land(0, m.bank());
         const float width = m.pick(0.3F, 2);
         m.land(-width, m.pick(-1.5F, -0.6F));
         m.shore.most_climbs = 2;
     }},
    {"lip at the toes",
     [](Maker& m) {
         m.land(0, m.bank());
         const float width = m.pick(0.02F, 0.3F);
         m.land(-width, m.pick(-1.53F, -1.3F));
     }},
    {"obstacle behind the edge",
     [](Maker& m) {
         const float top = m.bank();
         m.land(0, top);
         const float x = m.pick(0.4F, 0.8F);
         m.block({x, -Maker::far, top}, {x + m.pick(0.05F, 0.5F), Maker::far, top + m.pick(0.05F, 1)});
     }},
    {"post",
     [](Maker& m) {
         m.land(0, m.bank());
         const glm::vec3 low{m.pick(-0.4F, 0.3F), m.pick(0.1F, 0.4F), Maker::bed};
         m.block(low, {low.x + 0.15F, low.y + 0.15F, m.pick(0, 1) < 0.5F ? 0.65F : 1.5F});
         m.shore.aim = 0;
     }},
    {"pier",
     [](Maker& m) {
         const float top = m.bank();
         m.land(0, top, {}, top - (m.pick(0, 1) < 0.5F ? m.pick(0.01F, 0.1F) : m.pick(0.1F, 1)));
     }},
    {"rocks", rocks},
    {"wader's pool",
     [](Maker& m) {
         m.land(0, m.bank());
         m.shore.depth = m.pick(0.5F + 0.58F - m.highest, 1.45F);
     }},
    {"beach",
     [](Maker& m) {
         m.land(-Maker::far, 3, {Maker::face(0, 0, 90 - m.pick(15, 40))});
         m.shore.input = m.pick(0.21F, 1);
         m.shore.most_climbs = 0;
     }},
    {"beach before a bank",
     [](Maker& m) {
         const float depth = m.pick(0.7F, 1.5F);
         m.land(-Maker::far, 0, {Maker::face(0, -depth, 90 - m.pick(15, 35))});
         m.land(0, m.pick(0.3F, m.highest));
     }},
    {"no way: too high",
     [](Maker& m) {
         m.land(0, m.too_high + (m.pick(0, 1) < 0.5F ? m.pick(0, 0.1F) : m.pick(0.1F, 2)));
         m.shore.has_way_out = false;
     }},
    {"no way: steep slope",
     [](Maker& m) {
         m.land(-5, 4, {Maker::face(0, 0, 90 - m.pick(46, 60))});
         m.shore.has_way_out = false;
     }},
    {"no way: narrow ledge",
     [](Maker& m) {
         m.land(0, m.bank());
         m.land(m.pick(0.01F, 0.1F), 3);
         m.shore.has_way_out = false;
     }},
    {"no way: low roof",
     [](Maker& m) {
         const float top = m.bank();
         m.land(0, top);
         m.land(-Maker::far, 5, {}, top + m.pick(1, 1.7F));
         m.shore.has_way_out = false;
     }},
});

/// `swell` is from crest to trough, in metres.
inline Shore make(const Kind& kind, chance::SeededDice& dice, float swell) {
    Maker maker(dice, swell);
    kind.make(maker);
    maker.land(-Maker::far, -maker.shore.depth, {}, Maker::bed - 1);
    return maker.shore;
}

} // namespace shores
