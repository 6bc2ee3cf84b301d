// The functions of watermove.h. Each copies in, makes the C++ call, and copies out. Only one file includes this.
#pragma once

#include <watermove/c/policies.hpp>
#include <watermove/check_world.hpp>
#include <watermove/player_move.hpp>

#include <new>
#include <string_view>

WATERMOVE_EXACT_BEGIN
namespace watermove::c {

template <class Numbers, class Opaque> Numbers& inside(Opaque& opaque) {
    static_assert(sizeof(Numbers) <= sizeof(Opaque) && alignof(Numbers) <= alignof(Opaque));
    return *std::launder(reinterpret_cast<Numbers*>(&opaque));
}

inline const Rules& rules_in(const watermove_rules* rules) {
    return rules ? inside<const Rules>(*rules) : counter_strike;
}

/// They are checked when they are set. All zeros cannot work, and says so.
inline immersion::CheckedSettings settings_in(const watermove_settings* settings) {
    return settings ? inside<const immersion::CheckedSettings>(*settings) : immersion::CheckedSettings{};
}

inline constexpr std::string_view walk_on_bottom = "walk_on_bottom";

template <class Numbers, class Fields> auto* number_named(Numbers& numbers, const Fields& fields, const char* name) {
    const std::string_view wanted = name ? name : "";
    decltype(&(numbers.*fields[0].value)) found = nullptr;
    for (const auto& field : fields)
        if (field.name == wanted) found = &(numbers.*field.value);
    return found;
}

/// Returns whether both are there.
inline std::int32_t assign(const float* from, float* to) {
    if (from && to) *to = *from;
    return from && to;
}

// All these names and causes are string literals, and so end in a null.
// NOLINTBEGIN(*-stringview-data-usage)
template <class Fields> const char* name_at(const Fields& fields, std::int32_t index) {
    return index >= 0 && index < std::ssize(fields) ? fields[static_cast<std::size_t>(index)].name.data() : nullptr;
}

inline std::int32_t tell(const Problem& found, watermove_problem* problem) {
    if (found && problem) *problem = {found.name.data(), found.cause.data()};
    return static_cast<bool>(found);
}
// NOLINTEND(*-stringview-data-usage)

/// `move(player, command, world, rules)` is one of the core's calls. False for a world that cannot be queried.
template <class Result, class Move>
WATERMOVE_INLINE_ALL bool move(watermove_player& c_player, const watermove_command& c_command,
                               const watermove_world* world, const watermove_rules* rules, Result& result,
                               const Move& move) {
    auto player = copied<Player>(c_player);
    const auto command = copied<Command>(c_command);
    const bool moved = world && world->trace && world->contents && in_space(world->space, [&]<const Space & space>() {
                           copy(move(player, command, World<space>{world}, rules_in(rules)), result);
                       });
    if (moved) copy(player, c_player);
    return moved;
}

/// The host still gets its time.
inline void refuse_world(const watermove_command& command, watermove_result& result) {
    WaterMove refused{.events = {.faults = {.bad_world = true}}};
    refused.land_ms = detail::repaired_duration(command.ms, max_command_ms, refused.events.faults);
    copy(refused, result);
}

template <immersion::Place Place>
WATERMOVE_INLINE_ALL void step(watermove_swimmer& c_swimmer, const float* position,
                               const watermove_swim_command& c_command, const watermove_water* water,
                               const watermove_world* world, const watermove_settings* settings,
                               watermove_step& result) {
    auto swimmer = copied<immersion::Swimmer>(c_swimmer);
    const Place place{vector_at(position)};
    const auto command = copied<immersion::Command>(c_command);
    const immersion::CheckedSettings checked = settings_in(settings);
    const bool usable = water && water->sample && (!world || (world->trace && world->space == water->space));
    const bool stepped =
        usable && in_space(water->space, [&]<const Space & space>() {
            copy(world ? immersion::step(swimmer, place, command, Water<space>{water}, World<space>{world}, checked)
                       : immersion::step(swimmer, place, command, Water<space>{water}, checked),
                 result);
        });
    if (stepped) copy(swimmer, c_swimmer);
    else
        copy(immersion::Step{.faults = {.bad_world = true}, .refusal = immersion::ClimbRefusal::invalid_input}, result);
}

// A 32-bit host may keep its stack aligned to only four bytes.
#if defined(__i386__)
#define WATERMOVE_ENTRY WATERMOVE_API __attribute__((force_align_arg_pointer))
#else
#define WATERMOVE_ENTRY WATERMOVE_API
#endif

// NOLINTBEGIN(misc-definitions-in-headers): only one file includes this
extern "C" {

WATERMOVE_ENTRY int32_t watermove_check_world(const watermove_world* world, const float* origin,
                                              const float* half_extents, watermove_problem* breaches,
                                              int32_t capacity) {
    std::int32_t count = 0;
    const auto note = [&](const char* clause, const char* advice) {
        if (count < capacity) breaches[count] = {clause, advice};
        ++count;
    };
    const bool checked = world && world->trace && in_space(world->space, [&]<const Space & space>() {
                             const detail::Callbacks callbacks{.contents = world->contents != nullptr,
                                                               .ladders = world->ladder_at != nullptr};
                             Hull hull{vector_at(half_extents)};
                             if (hull == Hull{}) hull = GameUnits<World<space>>::out(counter_strike.hull(false));
                             for (const Breach& breach :
                                  detail::WorldChecker(World<space>{world}, vector_at(origin), callbacks).run(hull))
                                 note(breach.clause, breach.advice);
                         });
    if (!checked) note("world", "the world needs a trace function and one of the spaces");
    return count;
}

WATERMOVE_ENTRY int32_t watermove_rules_preset(watermove_rules* rules, int32_t game) {
    if (game != WATERMOVE_COUNTER_STRIKE && game != WATERMOVE_HALF_LIFE) return 0;
    *rules = {};
    new (rules) Rules(game == WATERMOVE_HALF_LIFE ? half_life : counter_strike);
    return 1;
}

WATERMOVE_ENTRY int32_t watermove_rules_set(watermove_rules* rules, const char* name, float value) {
    return assign(&value, number_named(inside<Rules>(*rules), rule_fields, name));
}

WATERMOVE_ENTRY int32_t watermove_rules_get(const watermove_rules* rules, const char* name, float* value) {
    return assign(number_named(rules_in(rules), rule_fields, name), value);
}

WATERMOVE_ENTRY const char* watermove_rules_name(int32_t index) {
    return name_at(rule_fields, index);
}

WATERMOVE_ENTRY int32_t watermove_check_rules(const watermove_rules* rules, watermove_problem* problem) {
    return tell(check_rules(rules_in(rules)), problem);
}

WATERMOVE_ENTRY void watermove_water_move(watermove_player* player, const watermove_command* command,
                                          const watermove_world* world, const watermove_rules* rules,
                                          watermove_result* result) {
    if (!move(*player, *command, world, rules, *result, [](auto&&... all) { return water_move(all...); }))
        refuse_world(*command, *result);
}

WATERMOVE_ENTRY void watermove_move_in_water(watermove_player* player, const watermove_command* command,
                                             const watermove_world* world, const watermove_rules* rules,
                                             watermove_result* result) {
    if (!move(*player, *command, world, rules, *result, [](auto&&... all) { return move_in_water(all...); }))
        refuse_world(*command, *result);
}

WATERMOVE_ENTRY void watermove_player_move(watermove_player* player, const watermove_command* command,
                                           const watermove_world* world, const watermove_rules* rules,
                                           watermove_events* events) {
    if (!move(*player, *command, world, rules, *events, [](auto&&... all) { return player_move(all...); }))
        copy(Events{.faults = {.bad_world = true}}, *events);
}

WATERMOVE_ENTRY void watermove_settings_default(watermove_settings* settings) {
    *settings = {};
    new (settings) immersion::CheckedSettings;
}

WATERMOVE_ENTRY int32_t watermove_settings_set(watermove_settings* settings, const char* name, float value) {
    immersion::Settings numbers = *settings_in(settings);
    if (name && name == walk_on_bottom) numbers.walk_on_bottom = value != 0;
    else if (!assign(&value, number_named(numbers, immersion::setting_fields, name))) return 0;
    new (settings) immersion::CheckedSettings(numbers);
    return 1;
}

WATERMOVE_ENTRY int32_t watermove_settings_get(const watermove_settings* settings, const char* name, float* value) {
    const immersion::Settings numbers = *settings_in(settings);
    const float flag = numbers.walk_on_bottom ? 1 : 0;
    return assign(name && name == walk_on_bottom ? &flag : number_named(numbers, immersion::setting_fields, name),
                  value);
}

WATERMOVE_ENTRY const char* watermove_settings_name(int32_t index) {
    return index == std::ssize(immersion::setting_fields) ? "walk_on_bottom"
                                                          : name_at(immersion::setting_fields, index);
}

WATERMOVE_ENTRY int32_t watermove_check_settings(const watermove_settings* settings, watermove_problem* problem) {
    return tell(settings_in(settings).problem(), problem);
}

WATERMOVE_ENTRY void watermove_swim_command_default(watermove_swim_command* command) {
    copy(immersion::Command{}, *command);
}

WATERMOVE_ENTRY void watermove_shift(watermove_swimmer* swimmer, const float* offset) {
    auto shifted = copied<immersion::Swimmer>(*swimmer);
    shift(shifted, vector_at(offset));
    copy(shifted, *swimmer);
}

WATERMOVE_ENTRY void watermove_step_from_feet(watermove_swimmer* swimmer, const float* feet,
                                              const watermove_swim_command* command, const watermove_water* water,
                                              const watermove_world* world, const watermove_settings* settings,
                                              watermove_step* result) {
    step<immersion::Feet>(*swimmer, feet, *command, water, world, settings, *result);
}

WATERMOVE_ENTRY void watermove_step_from_centre(watermove_swimmer* swimmer, const float* centre,
                                                const watermove_swim_command* command, const watermove_water* water,
                                                const watermove_world* world, const watermove_settings* settings,
                                                watermove_step* result) {
    step<immersion::Centre>(*swimmer, centre, *command, water, world, settings, *result);
}

WATERMOVE_ENTRY const char* watermove_describe_refusal(int32_t refusal) {
    return describe(static_cast<immersion::ClimbRefusal>(refusal)).data(); // NOLINT(*-stringview-data-usage): a literal
}

} // extern "C"
// NOLINTEND(misc-definitions-in-headers)

#undef WATERMOVE_ENTRY

} // namespace watermove::c
WATERMOVE_EXACT_END
