#include "panels.hpp"

#include <watermove/check_rules.hpp>

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <initializer_list>

namespace sandbox {

using namespace watermove;

namespace {

constexpr float margin = 12;
constexpr ImGuiWindowFlags pinned =
    ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoNav;
constexpr ImGuiWindowFlags overlay = pinned | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs;

ImFont* large_font() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

void text(const std::string& words, ImVec4 colour = {1, 1, 1, 1}) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextWrapped("%s", words.c_str());
    ImGui::PopStyleColor();
}

void show_goldsrc_state(const Simulation& simulation) {
    const Player& player = simulation.player();
    constexpr std::array levels{"0, dry", "1, feet", "2, waist", "3, eyes"};
    const char* on_land = player.on_ground ? "on the ground" : "in the air";
    text(fmt::format("level      {}", levels.at(static_cast<std::size_t>(player.water_level))));
    text(fmt::format("mode       {}{}", player.swimming() ? "swimming" : on_land, player.ducked ? ", ducked" : ""));
    if (player.water_level != WaterLevel::dry) {
        std::string status = "waterjump  " + simulation.waterjump_status();
        if (const auto fix = status.find("; "); fix != std::string::npos) status.replace(fix, 2, "\n           ");
        text(status, {1, 0.86F, 0.45F, 1});
    }
}

void show_swimmer_state(const Simulation& simulation) {
    text(fmt::format("immersion  {:.2f}{}", simulation.step().immersion,
                     simulation.step().head_under ? ", head under" : ""));
    if (simulation.step().bank_in_reach)
        text(simulation.step().bank.id == Solids::raft_id ? "bank       the raft" : "bank       in reach");
    text(fmt::format("mode       {}", name_of(simulation.step().mode)));
    if (const auto refusal = simulation.step().refusal; refusal > immersion::ClimbRefusal::no_bank)
        text(fmt::format("no climb: {}", describe(refusal)), {1, 0.86F, 0.45F, 1});
}

void show_readout(const Simulation& simulation) {
    ImGui::SetNextWindowPos({margin, margin});
    ImGui::SetNextWindowSize({320, 0});
    ImGui::Begin("readout", nullptr, overlay);
    const bool goldsrc = simulation.tuning.model == Model::goldsrc;
    const glm::vec3 velocity = simulation.player().velocity * (goldsrc ? 1 : metres_per_game_unit);
    const auto speed = [&](float value) {
        return goldsrc ? fmt::format("{} u/s", std::lround(value)) : fmt::format("{:.2f} m/s", value);
    };

    ImGui::PushFont(large_font());
    text(speed(detail::length(detail::flat(velocity))));
    ImGui::PopFont();
    text("vertical   " + speed(velocity.z));
    if (goldsrc) show_goldsrc_state(simulation);
    else show_swimmer_state(simulation);

    for (const Notice& notice : simulation.notices()) {
        const auto left = static_cast<float>(notice.time + 5 - simulation.time());
        if (left > 0) text("> " + notice.text, {0.62F, 0.88F, 1, std::min(left, 1.0F)});
    }
    ImGui::End();
}

/// The favourites, and the rest behind a fold.
template <class Numbers, class Fields>
void sliders(Numbers& numbers, const Fields& fields, std::initializer_list<std::string_view> favourites) {
    const auto show = [&](bool favourite) {
        for (const auto& field : fields) {
            if ((std::ranges::count(favourites, field.name) != 0) != favourite) continue;
            std::string format = field.high < 400 ? "%.2f " : "%.0f ";
            format += field.unit == "%" ? "%%" : field.unit;
            ImGui::SliderFloat(std::string(field.name).c_str(), &(numbers.*field.value), field.low, field.high,
                               format.c_str());
            if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", std::string(field.description).c_str());
        }
    };
    show(true);
    if (ImGui::CollapsingHeader("all the others")) show(false);
}

void show_tuning(Tuning& tuning) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x - margin, margin}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {screen.x, screen.y - 80});
    if (ImGui::Begin("Tuning", nullptr, pinned)) {
        ImGui::PushItemWidth(130);
        if (ImGui::RadioButton("GoldSrc", tuning.model == Model::goldsrc)) tuning.model = Model::goldsrc;
        ImGui::SameLine();
        if (ImGui::RadioButton("Swim controller", tuning.model == Model::immersion)) tuning.model = Model::immersion;
        ImGui::Separator();

        if (tuning.model == Model::goldsrc) {
            if (ImGui::Button("Counter-Strike")) tuning.rules = counter_strike;
            ImGui::SameLine();
            if (ImGui::Button("Half-Life")) tuning.rules = half_life;
            sliders(tuning.rules, rule_fields,
                    {"max_speed", "accelerate", "friction", "gravity", "water_ascent", "waterjump_speed"});
        } else {
            if (ImGui::Button("Defaults")) tuning = {.model = Model::immersion};
            ImGui::SameLine();
            for (const auto& flag : immersion::setting_flags)
                ImGui::Checkbox(std::string(flag.name).c_str(), &(tuning.settings.*flag.value));
            ImGui::Checkbox("climb only with Space", &tuning.climb_button);
            ImGui::SliderFloat("wave height", &tuning.wave_height, 0, 1, "%.2f m", ImGuiSliderFlags_AlwaysClamp);
            ImGui::SliderFloat("wave period", &tuning.wave_period, 1, 8, "%.1f s", ImGuiSliderFlags_AlwaysClamp);
            sliders(tuning.settings, immersion::setting_fields, {"density", "drag", "swim_speed", "force", "max_bank"});
        }
        const Problem problem =
            tuning.model == Model::goldsrc ? check_rules(tuning.rules) : immersion::check_settings(tuning.settings);
        if (problem) text(fmt::format("{} {}", problem.name, problem.cause), {1, 0.5F, 0.45F, 1});
        ImGui::PopItemWidth();
    }
    ImGui::End();
}

void show_keys() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y - margin}, ImGuiCond_Always, {0.5F, 1});
    ImGui::Begin("keys", nullptr, overlay);
    ImGui::TextUnformatted(
        "WASD move | Space jump | Ctrl duck | Shift walk, sprint | click or arrows look | Esc free the mouse | "
        "V camera | M model | 1-9 places | F5 save the last 10 s");
    ImGui::End();
}

void show_signs(const Simulation& simulation, const Pool& pool, const glm::mat4& world_to_clip) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    for (const Sign& sign : pool.signs) {
        const glm::vec4 clip = world_to_clip * glm::vec4{sign.position, 1};
        if (clip.w < 8 || clip.w > 1300 || simulation.world().trace(simulation.camera(), sign.position, {}).hit())
            continue;
        ImFont* font = clip.w < 600 ? large_font() : ImGui::GetFont();
        const ImVec2 size = font->CalcTextSizeA(font->FontSize, screen.x, 0, sign.text.c_str());
        const ImVec2 corner{std::round(((1 + clip.x / clip.w) * screen.x - size.x) / 2),
                            std::round(((1 - clip.y / clip.w) * screen.y - size.y) / 2)};
        canvas.AddRectFilled({corner.x - 6, corner.y - 2}, {corner.x + size.x + 5, corner.y + size.y + 2},
                             IM_COL32(12, 28, 44, 190), 5);
        canvas.AddText(font, font->FontSize, corner, IM_COL32_WHITE, sign.text.c_str());
    }
    canvas.AddCircleFilled({screen.x / 2, screen.y / 2}, 2, IM_COL32(255, 255, 255, 200));
}

} // namespace

void style_panels() {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.Fonts->AddFontDefault();
    ImFontConfig large;
    large.SizePixels = 26;
    large.OversampleH = 1;
    large.PixelSnapH = true;
    io.Fonts->AddFontDefault(&large);

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 6;
    style.FrameRounding = style.GrabRounding = 3;
    style.WindowBorderSize = 0;
    style.WindowPadding = {10, 8};
    style.Colors[ImGuiCol_WindowBg] = {0.05F, 0.11F, 0.17F, 0.82F};
    style.Colors[ImGuiCol_TitleBg] = style.Colors[ImGuiCol_TitleBgActive];
}

void show_panels(Simulation& simulation, const Pool& pool, const glm::mat4& world_to_clip) {
    show_signs(simulation, pool, world_to_clip);
    show_readout(simulation);
    show_tuning(simulation.tuning);
    show_keys();
}

} // namespace sandbox
