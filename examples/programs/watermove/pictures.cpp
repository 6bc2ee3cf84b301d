#include "pictures.hpp"

#include "side_view.hpp"
#include "svg.hpp"
#include "timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace cli {

using namespace watermove;

namespace {

float level_distance(const glm::vec3& a, const glm::vec3& b) {
    return detail::length(detail::flat(b - a));
}

/// Equal scales on both axes, with room around the pools.
Plot plan_of(const std::vector<Shore>& shores) {
    Box bounds = shores.empty() ? Box{} : shores.front().pool.bounds;
    for (const Shore& shore : shores) bounds = bounds.joined(shore.pool.bounds);
    const glm::dvec2 extent = glm::dvec2(bounds.high - bounds.low) * 1.08 + 96.0;
    const double scale = std::min(780 / extent.x, 780 / extent.y);
    const glm::dvec2 size{780, std::max(std::round(extent.y * scale), 200.0)};
    const glm::dvec2 centre = glm::dvec2(bounds.low + bounds.high) / 2.0;
    return {{80, 74}, size, centre - size / scale / 2.0, centre + size / scale / 2.0};
}

/// Each unbroken line of columns is one rectangle.
void draw_surface(Svg& svg, const Plot& plan, const Pool& pool) {
    const auto cell_of = [](const Afloat& place) {
        return glm::dvec2{std::floor(place.origin.x / column_spacing), std::floor(place.origin.y / column_spacing)};
    };
    for (std::size_t first = 0, last = 0; first < pool.surface.size(); first = ++last) {
        while (last + 1 < pool.surface.size() &&
               cell_of(pool.surface[last + 1]) == cell_of(pool.surface[last]) + glm::dvec2{0, 1})
            ++last;
        svg.rectangle(plan.to_page(cell_of(pool.surface[first]) * double{column_spacing}),
                      plan.to_page((cell_of(pool.surface[last]) + 1.0) * double{column_spacing}), name_of(pool.liquid));
    }
}

} // namespace

std::string picture_of_run(const std::string& title, const Replay& run, const Level& level) {
    const std::vector<Row>& rows = run.recording.rows;
    const std::vector<double> times = times_of(run.recording);
    SideView view{.title = title, .unit = "u", .along_label = "distance along the path (u)", .margin = 48};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Player& player = rows[i].player;
        const double along =
            i == 0 ? 0 : view.points.back().along + level_distance(rows[i - 1].player.origin, player.origin);
        view.points.push_back(
            {times[i], along, player.origin.z, player.origin.z - player.hull.half_extents.z, player.velocity});
    }
    for (const Entry& entry : tell(run.recording, run.events, level))
        if (!entry.label.empty()) view.marks.push_back({entry.row, entry.label});

    // Before the start and after the end, the scenery goes on along the view.
    view.scenery = [&](std::size_t row, double further, double height) {
        const glm::vec3 origin = rows[row].player.origin;
        const bool on_path = further >= 0 && row + 1 < rows.size();
        Faults ignored;
        const glm::vec3 way = on_path ? detail::normalised(detail::flat(rows[row + 1].player.origin - origin))
                                      : Intent(detail::repaired(rows[row].command, ignored)).flat_forward();
        const glm::vec3 point{glm::vec2(origin + way * static_cast<float>(further)), height};
        return is_blocked(point, Hull{}, level) ? Contents::solid : level.contents(point);
    };
    return draw(view);
}

std::string picture_of_swim(const std::vector<scenes::Moment>& moments, float body_height) {
    // A body that only bobs would be one upright line.
    const bool travels = level_distance(moments.front().feet, moments.back().feet) > body_height;
    SideView view{.title = "The swim controller in open water",
                  .unit = "m",
                  .along_label = travels ? "distance (m); the surface as it was passed" : "time (s)",
                  .margin = body_height * 0.6};
    for (std::size_t i = 0; i < moments.size(); ++i) {
        const scenes::Moment& moment = moments[i];
        const double distance =
            i == 0 ? 0 : view.points.back().along + level_distance(moments[i - 1].feet, moment.feet);
        view.points.push_back({moment.time, travels ? distance : moment.time, moment.feet.z + body_height / 2,
                               moment.feet.z, moment.velocity});
        using immersion::Events;
        for (const auto& [event, label] : {std::pair{&Events::got_wet, "got wet"},
                                           {&Events::began_swimming, "swims"},
                                           {&Events::head_under, "head under"},
                                           {&Events::head_out, "head out"},
                                           {&Events::stopped_swimming, "stops swimming"},
                                           {&Events::dry_again, "dry"}})
            if (i > 0 && moment.step.events.*event) view.marks.push_back({i, label});
    }
    view.scenery = [&](std::size_t i, double /*further*/, double height) {
        return height < moments[i].surface ? Contents::water : Contents::empty;
    };
    return draw(view);
}

std::string picture_of_shores(const std::string& file, const std::vector<Shore>& shores) {
    const Plot plan = plan_of(shores);
    Svg svg({890, plan.size.y + 130}, "Ways out of the water: " + std::filesystem::path(file).filename().string());
    std::vector<Svg::Key> keys;
    for (const auto& [verdict, name, meaning] : verdicts) {
        const auto has_it = [wanted = verdict](const Shore& shore) {
            return std::ranges::count(shore.places, wanted, &Place::verdict) > 0;
        };
        if (keys.size() < 3 || std::ranges::any_of(shores, has_it))
            keys.push_back({Svg::Swatch::line, std::string(name), fmt::format("{}: {}", name, meaning)});
    }
    for (std::size_t first = 0; first < keys.size(); first += 5)
        svg.legend({80, first == 0 ? 48 : 66}, {keys.begin() + static_cast<long>(first),
                                                keys.begin() + static_cast<long>(std::min(first + 5, keys.size()))});
    for (const Shore& shore : shores) draw_surface(svg, plan, shore.pool);
    svg.axes(plan, "x (u)", "y (u)");

    // The ways out go on top, since there may be few.
    for (const bool ways_out : {false, true}) {
        for (const Shore& shore : shores) {
            for (const Place& place : shore.places) {
                if ((place.verdict != Verdict::no) != ways_out) continue;
                const glm::vec3 along = Intent(Command{.yaw = place.yaw}).right() * (column_spacing / 2);
                svg.line({plan.to_page(glm::dvec2(place.position - along)),
                          plan.to_page(glm::dvec2(place.position + along))},
                         name_of(place.verdict));
            }
        }
    }
    for (std::size_t i = 0; i < shores.size(); ++i) {
        const Pool& pool = shores[i].pool;
        glm::vec3 middle = (pool.bounds.low + pool.bounds.high) / 2.0F;
        if (!pool.surface.empty())
            middle = std::ranges::min(pool.surface, {}, [&](const Afloat& place) {
                         return level_distance(place.origin, middle);
                     }).origin;
        svg.text(plan.to_page(glm::dvec2(middle)) + glm::dvec2{0, 4}, std::to_string(i + 1), "middle");
    }
    if (shores.empty()) svg.text(plan.corner + plan.size / 2.0, "nothing to swim in", "middle");
    return std::move(svg).finish();
}

void save(const std::string& path, const std::string& picture) {
    const std::string extension = detail::lower_case(std::filesystem::path(path).extension().string());
    if (extension == ".csv" || extension == ".world" || extension == ".bsp")
        throw FileError(path, "--svg takes the name of the picture to write, not of a recording or a world");
    if (!(std::ofstream(path, std::ios::binary) << picture).flush()) throw FileError(path, "cannot be written");
}

} // namespace cli
