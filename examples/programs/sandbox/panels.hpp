// Everything drawn with Dear ImGui: the readout, the sliders, the signs and the keys.
#pragma once

#include "simulation.hpp"

#include <glm/mat4x4.hpp>

namespace sandbox {

/// Once, after the ImGui context is made.
void style_panels();

void show_panels(Simulation& simulation, const Pool& pool, const glm::mat4& world_to_clip);

} // namespace sandbox
