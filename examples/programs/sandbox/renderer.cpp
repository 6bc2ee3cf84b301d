#include "renderer.hpp"

#include <SDL_opengl.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/noise.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>

namespace sandbox {

using scenes::Face, scenes::faces_of, watermove::Brush, watermove::Contents;

namespace {

constexpr glm::vec3 sun{-0.42F, -0.28F, 0.86F};
constexpr glm::vec3 horizon{0.80F, 0.90F, 0.98F};
constexpr glm::vec3 zenith{0.30F, 0.56F, 0.92F};

/// A grey texture that repeats, from the brightness at each point of the unit square.
template <class Brightness> GLuint make_texture(const Brightness& brightness) {
    constexpr int size = 128;
    std::vector<float> pixels;
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x) pixels.push_back(brightness(glm::vec2(x, y) / float{size}));
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, size, size, 0, GL_LUMINANCE, GL_FLOAT, pixels.data());
    return texture;
}

float noise(glm::vec2 at, float cells) {
    return glm::perlin(at * cells, glm::vec2{cells});
}

/// A dome around the eye, which the fog hides under water.
void draw_sky(glm::vec3 eye) {
    glDisable(GL_DEPTH_TEST);
    glBegin(GL_TRIANGLE_FAN);
    glColor3fv(glm::value_ptr(zenith));
    glVertex3f(eye.x, eye.y, eye.z + 1500);
    glColor3fv(glm::value_ptr(horizon));
    for (int i = 16; i >= 0; --i) {
        const float angle = glm::radians(22.5F) * static_cast<float>(i);
        glVertex3f(eye.x + 3000 * std::cos(angle), eye.y + 3000 * std::sin(angle), eye.z);
    }
    glEnd();
    glEnable(GL_DEPTH_TEST);
}

void draw_box(const watermove::Box& box, glm::vec3 position, glm::vec3 colour) {
    for (const Face& face : faces_of({.box = box})) {
        glBegin(GL_POLYGON);
        glColor3fv(glm::value_ptr(colour * (0.78F + 0.25F * glm::dot(face.normal, sun))));
        for (const glm::vec3& corner : face.corners) glVertex3fv(glm::value_ptr(corner + position));
        glEnd();
    }
}

void set_fog(glm::vec3 colour, float density) {
    glEnable(GL_FOG);
    glFogf(GL_FOG_DENSITY, density);
    glFogfv(GL_FOG_COLOR, glm::value_ptr(glm::vec4{colour, 1}));
    glClearColor(colour.x, colour.y, colour.z, 1);
}

} // namespace

Renderer::Renderer(const Pool& pool)
    : pool_(&pool), tiles_(make_texture([](glm::vec2 at) {
          return std::min(at.x, at.y) < 0.03F ? 0.74F : 0.98F + 0.02F * noise(at, 4);
      })),
      sand_(make_texture([](glm::vec2 at) { return 0.94F + 0.05F * noise(at, 32) + 0.03F * noise(at, 4); })),
      ripples_(make_texture([](glm::vec2 at) {
          return 0.80F + 0.20F * std::pow(1 - std::abs(noise(at, 4) + 0.4F * noise(at, 8)), 5.0F);
      })) {
    for (std::size_t i = 0; i < pool.brushes.size(); ++i) {
        if (pool.brushes[i].contents != Contents::solid && pool.brushes[i].volume != watermove::Volume::ladder)
            continue;
        // Split at the waterline, so that depth can tint the part below.
        for (const Face& face : faces_of(pool.brushes[i])) {
            faces_.push_back({clipped(face, {{0, 0, -1}, 0.5F}), pool.paints[i], false});
            faces_.push_back({clipped(face, {{0, 0, 1}, -0.5F}), pool.paints[i], true});
        }
    }
    std::erase_if(faces_, [](const PaintedFace& painted) { return painted.face.corners.size() < 3; });
}

void Renderer::draw_solids() const {
    for (const auto& [face, paint, under_water] : faces_) {
        const glm::vec3 lit = paint.colour * (0.78F + 0.25F * glm::dot(face.normal, sun));
        glBindTexture(GL_TEXTURE_2D, paint.tiled ? tiles_ : sand_);
        glBegin(GL_POLYGON);
        for (const glm::vec3& corner : face.corners) {
            const glm::vec3 tint = glm::mix(glm::vec3{0.88F, 0.96F, 1}, {0.36F, 0.66F, 0.82F}, -corner.z / 200);
            glColor3fv(glm::value_ptr(under_water ? lit * tint : lit));
            if (std::abs(face.normal.z) > 0.5F) glTexCoord2f(corner.x / 32, corner.y / 32);
            else glTexCoord2f((std::abs(face.normal.x) > 0.5F ? corner.y : corner.x) / 32, corner.z / 32);
            glVertex3fv(glm::value_ptr(corner));
        }
        glEnd();
    }
}

/// The surface comes from the same policy and time that the swimmer asks, so both ride the same wave.
void Renderer::draw_liquid(const Simulation& simulation, const Brush& brush, glm::vec3 colour) const {
    const glm::vec2 low(brush.box.low);
    const glm::vec2 high(brush.box.high);
    const glm::ivec2 cells((high - low) / 24.0F);
    const glm::vec2 drift =
        (glm::vec2(brush.flow) + glm::vec2{5, 3}) * static_cast<float>(std::fmod(simulation.time(), 160.0));
    const auto height_at = [&](glm::vec2 at) {
        const glm::vec3 inside{glm::clamp(at, low, high - 0.01F), 0};
        return simulation.sample(inside, simulation.time()).value_or(watermove::immersion::Sample{}).surface;
    };
    const auto vertex = [&](glm::ivec2 cell) {
        const glm::vec2 at = glm::mix(low, high, glm::vec2(cell) / glm::vec2(cells));
        const glm::vec3 point{at, height_at(at)};
        const glm::vec3 normal = glm::normalize(
            glm::vec3{point.z - height_at(at + glm::vec2{4, 0}), point.z - height_at(at + glm::vec2{0, 4}), 4});
        // Seen at a glancing angle, water mirrors the sky.
        const float glancing =
            std::pow(1 - std::abs(glm::dot(normal, glm::normalize(simulation.camera() - point))), 5.0F);
        const bool clear = brush.contents == Contents::water;
        glColor4fv(
            glm::value_ptr(clear ? glm::vec4{glm::mix(colour * 1.2F, horizon, glancing * 0.6F), 0.5F + 0.45F * glancing}
                                 : glm::vec4{colour, 0.93F}));
        glTexCoord2fv(glm::value_ptr((at - drift) / 160.0F));
        glVertex3fv(glm::value_ptr(point));
    };
    glBindTexture(GL_TEXTURE_2D, ripples_);
    for (int y = 0; y < cells.y; ++y) {
        glBegin(GL_TRIANGLE_STRIP);
        for (int x = 0; x <= cells.x; ++x) {
            vertex({x, y});
            vertex({x, y + 1});
        }
        glEnd();
    }
}

glm::mat4 Renderer::draw(const Simulation& simulation, int width, int height) const {
    const glm::vec3 eye = simulation.camera();
    const watermove::Intent view(watermove::Command{.pitch = simulation.pitch, .yaw = simulation.yaw});
    const glm::mat4 projection = glm::perspective(
        glm::radians(70.0F), static_cast<float>(width) / static_cast<float>(std::max(height, 1)), 1.0F, 6000.0F);
    const glm::mat4 camera = glm::lookAt(eye, eye + view.forward(), glm::cross(view.right(), view.forward()));
    glViewport(0, 0, width, height);
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(glm::value_ptr(projection));
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(glm::value_ptr(camera));

    set_fog(horizon, 0.00008F);
    const auto water = simulation.sample(eye, simulation.time());
    for (std::size_t i = 0; water && eye.z < water->surface && i < pool_->brushes.size(); ++i) {
        const Brush& brush = pool_->brushes[i];
        if (is_liquid(brush.contents) && brush.box.contains({eye.x, eye.y, -1}))
            set_fog(pool_->paints[i].colour * 0.95F, brush.contents == Contents::water ? 0.0011F : 0.02F);
    }
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_sky(eye);

    glEnable(GL_TEXTURE_2D);
    glEnable(GL_CULL_FACE);
    draw_solids();
    if (simulation.tuning.model == Model::immersion)
        draw_box(Solids::raft.box, Solids::raft_position(simulation.time()), {0.72F, 0.5F, 0.28F});
    if (simulation.chase_camera)
        draw_box(watermove::Box{}.grown(simulation.player().hull.half_extents * glm::vec3{0.6F, 0.6F, 1}),
                 simulation.body_centre(), {0.95F, 0.35F, 0.3F});
    glDisable(GL_CULL_FACE);

    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (std::size_t i = 0; i < pool_->brushes.size(); ++i)
        if (is_liquid(pool_->brushes[i].contents)) draw_liquid(simulation, pool_->brushes[i], pool_->paints[i].colour);
    glDisable(GL_BLEND);
    glDisable(GL_TEXTURE_2D);
    glDisable(GL_FOG);
    return projection * camera;
}

} // namespace sandbox
