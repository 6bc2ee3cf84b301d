// Draws the pool with fixed-function OpenGL, which every driver has.
#pragma once

#include "simulation.hpp"

#include <faces.hpp>
#include <glm/mat4x4.hpp>

#include <vector>

namespace sandbox {

class Renderer {
public:
    /// Needs a current OpenGL context.
    explicit Renderer(const Pool& pool);

    /// Returns the matrix from the world to clip space.
    [[nodiscard]] glm::mat4 draw(const Simulation& simulation, int width, int height) const;

private:
    struct PaintedFace {
        scenes::Face face;
        Paint paint;
        bool under_water;
    };

    void draw_solids() const;
    void draw_liquid(const Simulation& simulation, const watermove::Brush& brush, glm::vec3 colour) const;

    const Pool* pool_;
    std::vector<PaintedFace> faces_;
    unsigned tiles_;
    unsigned sand_;
    unsigned ripples_;
};

} // namespace sandbox
