// Water3D: an area of water with a liquid, a current and a wave.
#pragma once

#include "../physics/areas.hpp"
#include "node.hpp"

namespace addon {

class Water3D : public Node {
public:
    explicit Water3D(GDExtensionObjectPtr area) : Node(area) { Pools::shared().add(area, pool_); }
    ~Water3D() override { Pools::shared().remove(object()); }

    static godot::Description describe() {
        using godot::Editing;
        godot::Class<Water3D> type{
            {"Water3D", "Area3D", "Water with a liquid, a current and a wave.",
             "Give it one or more convex collision shapes. Their top is the surface at rest. It adds itself to the "
             "group [code]water[/code]; any other [Area3D] in that group is still water.\nWhere areas overlap, the one "
             "with the highest [member Area3D.priority] gives the liquid and the current."}};
        type.constants = {
            {"Liquid", "LIQUID_NONE", static_cast<int>(Contents::empty), "No liquid."},
            {"Liquid", "LIQUID_WATER", static_cast<int>(Contents::water), "Water."},
            {"Liquid", "LIQUID_SLIME", static_cast<int>(Contents::slime), "Denser and thicker than water."},
            {"Liquid", "LIQUID_LAVA", static_cast<int>(Contents::lava), "So dense that a body floats high."}};
        type.property("liquid", &Water3D::liquid_, "One of [enum Liquid].",
                      {Editing::choice, "Water:1,Slime:2,Lava:3"});
        type.property("density", &Water3D::density_, "Over water's. 0 means the liquid's usual density.",
                      slider(0, 4, ""));
        type.property("thickness", &Water3D::thickness_, "Multiplies the drag. 0 means the liquid's usual thickness.",
                      slider(0, 8, ""));
        type.property("current", &Water3D::current_, "The velocity of the water in m/s. It turns with this node.",
                      {Editing::plain, "suffix:m/s"});
        type.property("wave_height", &Water3D::wave_height_, "From crest to trough, in m.",
                      slider(0, max_wave_height, "m", false));
        type.property("wave_period", &Water3D::wave_period_, "Seconds from one crest to the next.",
                      slider(0.1F, 20, "s"));
        type.property("wave_length", &Water3D::wave_length_,
                      "From crest to crest, in m. 0 lifts all the water at once.", slider(0, 100, "m"));
        type.property("wave_direction", &Water3D::wave_direction_,
                      "Where the wave travels, along the world's x and z.");
        type.property("time", &Water3D::time_,
                      "The wave's clock, in seconds. Each physics frame advances it. Set it to agree with a server, or "
                      "to roll back.",
                      {.usage = Editing::scripts_only});
        type.method("get_surface_height", &Water3D::get_surface_height, {"point", "time"},
                    "Returns the global height of the surface above or below a global point, or [constant "
                    "@GDScript.NAN] if this water is not there. Pass [member time] for now.");
        return type;
    }

    void notified(int what) {
        if (what == entered_tree) {
            self().call<"add_to_group">(Variant::name<"water">());
            self().call<"set_physics_process_internal">(true);
        } else if (what == internal_physics_process) {
            pool_.time = time_ += self().get<double, "get_physics_process_delta_time">();
            if (is_in_editor()) poll_warnings();
            else if (const watermove::Problem problem = check()) report(addon::describe(problem));
        }
    }

    [[nodiscard]] Warnings warnings() const override {
        Warnings warnings;
        for (const std::string& warning : area_warnings(self())) warnings.push_back("This water " + warning);
        if (const watermove::Problem problem = check()) warnings.push_back(addon::describe(problem));
        return warnings;
    }

    /// Water with a property that cannot work is still.
    void changed() override {
        pool_ = {.time = time_};
        if (check()) return;
        immersion::Liquid& liquid = pool_.swell.liquid;
        if (liquid_ != Contents::water)
            liquid = liquid_ == Contents::slime ? immersion::usual_slime : immersion::usual_lava;
        if (density_ > 0) liquid.density = density_;
        if (thickness_ > 0) liquid.thickness = thickness_;
        pool_.swell.flow = current_;
        const glm::vec3 direction = glm::normalize(glm::vec3{wave_direction_.x, 0, wave_direction_.y});
        if (wave_height_ > 0) pool_.swell.waves = {{wave_height_, wave_period_, wave_length_, direction}};
    }

private:
    using Contents = watermove::Contents;

    [[nodiscard]] watermove::Problem check() const {
        const auto is_from_to = [](double value, double low, double high) { return value >= low && value <= high; };
        const auto is_factor = [&](float value) { return value == 0 || is_from_to(value, 0.001, 1000); };
        if (!is_liquid(liquid_)) return {"liquid", "must be water, slime or lava"};
        if (!is_factor(density_)) return {"density", "must be 0, or from 0.001 to 1000"};
        if (!is_factor(thickness_)) return {"thickness", "must be 0, or from 0.001 to 1000"};
        if (!is_from_to(glm::length(current_), 0, 1000)) return {"current", "must be at most 1000 m/s"};
        if (!is_from_to(wave_height_, 0, max_wave_height)) return {"wave_height", "must be from 0 to 4"};
        if (!is_from_to(wave_period_, 0.01, 1e6)) return {"wave_period", "must be from 0.01 to 1000000"};
        if (!is_factor(wave_length_ / 100)) return {"wave_length", "must be 0, or from 0.1 to 100000"};
        if (!is_from_to(glm::length(wave_direction_), 1e-6, 1e6)) return {"wave_direction", "must not be zero"};
        if (!is_from_to(time_, -1e12, 1e12)) return {"time", "must be a number of seconds"};
        return {};
    }

    float get_surface_height(const glm::vec3& point, double time) {
        float top = std::numeric_limits<float>::quiet_NaN();
        if (!self().get<bool, "is_inside_tree">() || !std::isfinite(time)) return top;
        for (const PlacedShape& shape : shapes_of(self(), self().get<Transform, "get_global_transform">()))
            if (const std::optional<Heights> heights = shape.column(point)) top = std::fmax(top, heights->top);
        return std::isnan(top) ? top : top + pool_.swell.sample(point, time).surface;
    }

    Contents liquid_ = Contents::water;
    float density_ = 0;
    float thickness_ = 0;
    glm::vec3 current_{0};
    float wave_height_ = 0;
    float wave_period_ = 4;
    float wave_length_ = 12;
    glm::vec2 wave_direction_{1, 0};
    double time_ = 0;
    Pool pool_;
};

} // namespace addon
