// The water and the ladders around a character, for one step. Godot finds the areas, and we measure them exactly.
#pragma once

#include "box_query.hpp"
#include "pool.hpp"

namespace addon {

inline constexpr float max_wave_height = 4; ///< m: water is sought half as far below the feet

class Areas {
public:
    /// `reach` is the box in which the body can be during the step.
    Areas(BoxQuery& query, const Variant& space, std::uint32_t mask, const Box& reach)
        : query_(&query), space_(&space), mask_(mask), searched_(reach) {
        searched_.low.y -= max_wave_height / 2;
        search(searched_);
    }

    [[nodiscard]] const std::vector<PlacedShape>& ladders() const { return ladders_; }

    /// The water that a body of this height stands in, `seconds` from now. Stacked areas count as one.
    std::optional<immersion::Sample> water_at(const glm::vec3& feet, float height, double seconds = 0,
                                              float depth = 0) {
        std::optional<immersion::Sample> water = measure(feet, height, seconds, depth);
        // A surface above the search may be the underside of another area.
        for (int tries = 0; water && top_ > searched_.high.y && top_ < watermove::max_coordinate / 2 && tries < 16;
             ++tries) {
            const glm::vec3 top{feet.x, top_, feet.z};
            searched_.high.y = top_ + 2 * seam;
            search(Box{top, top}.grown(glm::vec3{0.25F}));
            water = measure(feet, height, seconds, depth);
        }
        return water;
    }

    /// The water at a point, whose `surface` may be that of only the areas in reach.
    std::optional<immersion::Sample> water_at(const glm::vec3& point) { return measure(point, 0, 0, 0); }

private:
    static constexpr float seam = 0.01F; ///< m: areas with less air between them are stacked

    struct Water {
        PlacedShape shape;
        const Pool* pool;
        godot::Basis axes;
        int priority;
    };

    /// One area's part of a vertical line.
    struct Layer {
        immersion::Sample sample;
        float top; ///< without the wave
        int priority;
    };

    void search(const Box& box) {
        const Variant server = physics_server();
        for (const auto& [rid, area, index] : query_->find(*space_, box, mask_)) {
            if (!area || std::ranges::count(known_, std::pair{rid, index}) > 0) continue;
            known_.emplace_back(rid, index);
            const bool is_water = area.is_in_group<"water">();
            if (!is_water && !area.is_in_group<"ladder">()) continue;
            const auto transform = server.get<Transform, "area_get_transform">(rid);
            PlacedShape shape(ShapeCache::shared().find(server.get<Rid, "area_get_shape">(rid, index), area),
                              transform * server.get<Transform, "area_get_shape_transform">(rid, index));
            if (shape.shape().planes.empty()) continue;
            if (is_water)
                waters_.push_back({std::move(shape), &Pools::shared().find(area.as<GDExtensionObjectPtr>()),
                                   transform.basis, area.get<int, "get_priority">()});
            else ladders_.push_back(std::move(shape));
        }
    }

    void find_layers(const glm::vec3& feet, double seconds, float depth) {
        layers_.clear();
        for (const auto& [shape, pool, axes, priority] : waters_) {
            const std::optional<Heights> heights = shape.column(feet);
            if (!heights) continue;
            immersion::Sample sample = pool->swell.sample(feet, pool->time + seconds, depth);
            sample.surface += heights->top;
            sample.bottom = heights->bottom;
            if (sample.flow != glm::vec3{0})
                sample.flow = glm::normalize(axes * sample.flow) * glm::length(sample.flow);
            if (sample.surface > feet.y) layers_.push_back({sample, heights->top, priority});
        }
        std::ranges::sort(layers_, {}, [](const Layer& layer) { return layer.sample.bottom; });
    }

    /// The highest layer gives the surface. Of those around the body, the one with the highest priority gives the
    /// liquid and the flow or, among equals, the one that covers the most of it.
    std::optional<immersion::Sample> measure(const glm::vec3& feet, float height, double seconds, float depth) {
        find_layers(feet, seconds, depth);
        const float head = feet.y + height;
        if (layers_.empty() || layers_[0].sample.bottom > head + seam) return std::nullopt;
        const auto rank = [&](const Layer& layer) {
            const float covered = std::min(layer.sample.surface, head) - std::max(layer.sample.bottom, feet.y);
            return std::tuple{covered >= 0, layer.priority, covered};
        };
        const Layer* highest = layers_.data();
        const Layer* main = highest;
        for (const Layer& layer : layers_) {
            if (layer.sample.bottom > std::max(highest->top, highest->sample.surface) + seam) break;
            if (layer.top > highest->top + seam ||
                (layer.top > highest->top - seam && layer.priority > highest->priority))
                highest = &layer;
            if (rank(layer) > rank(*main)) main = &layer;
        }
        top_ = highest->top;
        immersion::Sample water = main->sample;
        water.surface = highest->sample.surface;
        water.rise = highest->sample.rise;
        water.bottom = layers_[0].sample.bottom;
        return water;
    }

    BoxQuery* query_;
    const Variant* space_;
    std::uint32_t mask_;
    Box searched_;
    std::vector<std::pair<Rid, int>> known_;
    std::vector<Water> waters_;
    std::vector<PlacedShape> ladders_;
    std::vector<Layer> layers_;
    float top_ = 0; ///< of the water that was last measured, without its wave
};

} // namespace addon
