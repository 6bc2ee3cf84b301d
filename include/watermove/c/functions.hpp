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

template <class Numbers, class Fields> auto* field_named(Numbers& numbers, const Fields& fields, const char* name) {
    const std::string_view wanted = name ? name : "";
    decltype(&(numbers.*fields[0].value)) found = nullptr;
    for (const auto& field : fields)
        if (field.name == wanted) found = &(numbers.*field.value);
    return found;
}

/// Returns whether both pointers are set. A flag converts to and from a number.
template <class From, class To> bool assign(const From* from, To* to) {
    if (from && to) *to = static_cast<To>(*from);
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

/// The host's land movement still gets the command's time.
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

inline detail::Breaches find_breaches(const watermove_world* world, const glm::vec3& origin, Hull hull,
                                      std::int32_t models) {
    detail::Breaches breaches;
    const auto reject = [&](const char* clause, const char* advice, Models affects) {
        breaches.add({clause, advice, origin, origin, hull, affects});
        return breaches;
    };
    if (models < WATERMOVE_MODELS_CORE || models > WATERMOVE_MODELS_BOTH)
        return reject("models", "models must be one of the three WATERMOVE_MODELS values.", Models::both);
    const auto wanted = static_cast<Models>(models);
    const bool checked = world && world->trace && in_space(world->space, [&]<const Space & space>() {
                             const detail::Callbacks callbacks{.contents = world->contents != nullptr,
                                                               .ladders = world->ladder_at != nullptr};
                             if (hull == Hull{}) hull = GameUnits<World<space>>::out(counter_strike.hull(false));
                             breaches = detail::WorldChecker(World<space>{world}, origin, callbacks).run(hull, wanted);
                         });
    if (!checked) return reject("world", "The world needs a trace callback and one of the five spaces.", wanted);
    if (!world->contents && wanted != Models::swim_controller)
        return reject("contents", "The GoldSrc core needs a contents callback.", Models::core);
    return breaches;
}

// A 32-bit host may keep its stack aligned to only four bytes.
#if defined(__i386__)
#define WATERMOVE_ENTRY WATERMOVE_API __attribute__((force_align_arg_pointer))
#else
#define WATERMOVE_ENTRY WATERMOVE_API
#endif

// NOLINTBEGIN(misc-definitions-in-headers): only one file includes this
extern "C" {

WATERMOVE_ENTRY uint32_t WATERMOVE_CALL watermove_version() {
    return WATERMOVE_VERSION;
}

WATERMOVE_ENTRY void WATERMOVE_CALL watermove_stop_short(float contact, const float* normal, const float* motion,
                                                         float gap, watermove_trace* result) {
    const Trace trace = stop_short(contact, vector_at(normal), vector_at(motion), gap);
    result->fraction = trace.fraction;
    copy(trace.normal, result->normal);
}

WATERMOVE_ENTRY int32_t WATERMOVE_CALL watermove_check_models(const watermove_world* world, const float* origin,
                                                              const float* half_extents, int32_t models,
                                                              watermove_breach* breaches, int32_t capacity) {
    std::int32_t count = 0;
    for (const Breach& breach : find_breaches(world, vector_at(origin), {vector_at(half_extents)}, models)) {
        if (count < capacity) copy(breach, breaches[count]);
        ++count;
    }
    return count;
}

WATERMOVE_ENTRY int32_t WATERMOVE_CALL watermove_check_world(const watermove_world* world, const float* origin,
                                                             const float* half_extents, watermove_problem* breaches,
                                                             int32_t capacity) {
    const auto models = static_cast<std::int32_t>(detail::models_that_can_run(world && world->contents));
    std::int32_t count = 0;
    for (const Breach& breach : find_breaches(world, vector_at(origin), {vector_at(half_extents)}, models)) {
        if (count < capacity) breaches[count] = {breach.clause, breach.advice};
        ++count;
    }
    return count;
}

WATERMOVE_ENTRY int32_t WATERMOVE_CALL watermove_rules_preset(watermove_rules* rules, int32_t game) {
    if (game != WATERMOVE_COUNTER_STRIKE && game != WATERMOVE_HALF_LIFE) return 0;
    *rules = {};
    new (rules) Rules(game == WATERMOVE_HALF_LIFE ? half_life : counter_strike);
    return 1;
}

WATERMOVE_ENTRY int32_t WATERMOVE_CALL watermove_rules_set(watermove_rules* rules, const char* name, float value) {
    return assign(&value, field_named(inside<Rules>(*rules), rule_fields, name));
}

WATERMOVE_ENTRY int32_t WATERMOVE_CALL watermove_rules_get(const watermove_rules* rules, const char* name,
                                                           float* value) {
    return assign(field_named(rules_in(rules), rule_fields, name), value);
}

WATERMOVE_ENTRY const char* WATERMOVE_CALL watermove_rules_name(int32_t index) {
    return name_at(rule_fields, index);
}

WATERMOVE_ENTRY int32_t WATERMOVE_CALL watermove_check_rules(const watermove_rules* rules, watermove_problem* problem) {
    return tell(check_rules(rules_in(rules)), problem);
}

WATERMOVE_ENTRY void WATERMOVE_CALL watermove_water_move(watermove_player* player, const watermove_command* command,
                                                         const watermove_world* world, const watermove_rules* rules,
                                                         watermove_result* result) {
    if (!move(*player, *command, world, rules, *result, [](auto&&... all) { return water_move(all...); }))
        refuse_world(*command, *result);
}

WATERMOVE_ENTRY void WATERMOVE_CALL watermove_move_in_water(watermove_player* player, const watermove_command* command,
                                                            const watermove_world* world, const watermove_rules* rules,
                                                            watermove_result* result) {
    if (!move(*player, *command, world, rules, *result, [](auto&&... all) { return move_in_water(all...); }))
        refuse_world(*command, *result);
}

WATERMOVE_ENTRY void WATERMOVE_CALL watermove_player_move(watermove_player* player, const watermove_command* command,
                                                          const watermove_world* world, const watermove_rules* rules,
                                                          watermove_events* events) {
    if (!move(*player, *command, world, rules, *events, [](auto&&... all) { return player_move(all...); }))
        copy(Events{.faults = {.bad_world = true}}, *events);
}

WATERMOVE_ENTRY void WATERMOVE_CALL watermove_settings_default(watermove_settings* settings) {
    *settings = {};
    new (settings) immersion::CheckedSettings;
}

WATERMOVE_ENTRY int32_t WATERMOVE_CALL watermove_settings_set(watermove_settings* settings, const char* name,
                                                              float value) {
    immersion::Settings numbers = *settings_in(settings);
    if (!assign(&value, field_named(numbers, immersion::setting_fields, name)) &&
        !assign(&value, field_named(numbers, immersion::setting_flags, name)))
        return 0;
    new (settings) immersion::CheckedSettings(numbers);
    return 1;
}

WATERMOVE_ENTRY int32_t WATERMOVE_CALL watermove_settings_get(const watermove_settings* settings, const char* name,
                                                              float* value) {
    const immersion::Settings numbers = *settings_in(settings);
    return assign(field_named(numbers, immersion::setting_fields, name), value) ||
           assign(field_named(numbers, immersion::setting_flags, name), value);
}

WATERMOVE_ENTRY const char* WATERMOVE_CALL watermove_settings_name(int32_t index) {
    constexpr auto numbers = static_cast<std::int32_t>(immersion::setting_fields.size());
    return index < numbers ? name_at(immersion::setting_fields, index)
                           : name_at(immersion::setting_flags, index - numbers);
}

WATERMOVE_ENTRY int32_t WATERMOVE_CALL watermove_check_settings(const watermove_settings* settings,
                                                                watermove_problem* problem) {
    return tell(settings_in(settings).problem(), problem);
}

WATERMOVE_ENTRY void WATERMOVE_CALL watermove_swim_command_default(watermove_swim_command* command) {
    copy(immersion::Command{}, *command);
}

WATERMOVE_ENTRY void WATERMOVE_CALL watermove_shift(watermove_swimmer* swimmer, const float* offset) {
    auto shifted = copied<immersion::Swimmer>(*swimmer);
    shift(shifted, vector_at(offset));
    copy(shifted, *swimmer);
}

WATERMOVE_ENTRY void WATERMOVE_CALL watermove_step_from_feet(watermove_swimmer* swimmer, const float* feet,
                                                             const watermove_swim_command* command,
                                                             const watermove_water* water, const watermove_world* world,
                                                             const watermove_settings* settings,
                                                             watermove_step* result) {
    step<immersion::Feet>(*swimmer, feet, *command, water, world, settings, *result);
}

WATERMOVE_ENTRY void WATERMOVE_CALL watermove_step_from_centre(watermove_swimmer* swimmer, const float* centre,
                                                               const watermove_swim_command* command,
                                                               const watermove_water* water,
                                                               const watermove_world* world,
                                                               const watermove_settings* settings,
                                                               watermove_step* result) {
    step<immersion::Centre>(*swimmer, centre, *command, water, world, settings, *result);
}

WATERMOVE_ENTRY const char* WATERMOVE_CALL watermove_describe_refusal(int32_t refusal) {
    return describe(static_cast<immersion::ClimbRefusal>(refusal)).data(); // NOLINT(*-stringview-data-usage): a literal
}

} // extern "C"
// NOLINTEND(misc-definitions-in-headers)

#undef WATERMOVE_ENTRY

} // namespace watermove::c
WATERMOVE_EXACT_END
