// Validates commands and the results of a host's policy, for both models.
#pragma once

#include <watermove/detail/fields.hpp>
#include <watermove/detail/magnitude.hpp>
#include <watermove/faults.hpp>
#include <watermove/world.hpp>

#include <initializer_list>

WATERMOVE_HOT_BEGIN
namespace watermove::detail {

inline bool is_sane(const float& value) {
    return is_within(value, max_magnitude);
}

inline bool is_sane(const glm::vec3& v) {
    return is_sane(v.x) && is_sane(v.y) && is_sane(v.z);
}

inline bool is_sane(const Hull& hull) {
    return is_sane(hull.half_extents);
}

/// Whether every float in these fields is at most `max_magnitude`, and not a NaN.
template <class State, auto... members> bool has_sane_numbers(const State& state, Fields<members...> /*fields*/) {
    return (... && is_sane(state.*members));
}

/// Beyond this a float holds an angle or an input only coarsely.
inline constexpr float max_input = 1e6F;

/// Both models' commands have these five.
template <class C>
concept HasInputAxes =
    requires(C command) { command.pitch + command.yaw + command.forward + command.side + command.up; };

template <HasInputAxes C> bool has_ordinary_input(const C& c) {
    return is_plainly_from_to(c.forward * c.forward + c.side * c.side + c.up * c.up + c.pitch * c.pitch + c.yaw * c.yaw,
                              0, max_input * max_input);
}

/// A NaN or an infinity counts as no input, and a huge input keeps its direction.
inline void repair_axes(float& x, float& y, float& z) {
    for (float* value : {&x, &y, &z})
        if (!is_finite(*value)) *value = 0;
    const float excess = at_least(largest(absolute({x, y, z})) / max_input, 1.0F);
    for (float* value : {&x, &y, &z}) *value /= excess;
}

/// A huge angle keeps its place on the circle.
template <HasInputAxes C> void repair_input(C& command, Faults& faults) {
    if (has_ordinary_input(command)) return;
    faults.bad_command = true;
    for (float* angle : {&command.pitch, &command.yaw}) *angle = is_finite(*angle) ? fmodf(*angle, 360) : 0;
    repair_axes(command.forward, command.side, command.up);
}

inline float repaired_duration(const float& duration, float limit, Faults& faults) {
    if (is_up_to(duration, limit)) return at_least(duration, 0.0F);
    const bool too_long = !is_nan(duration) && bits_of(duration) < sign_bit;
    (too_long ? faults.command_cut : faults.bad_command) = true;
    return too_long ? limit : 0;
}

/// A longer normal would add speed when the velocity is clipped.
inline bool is_unit(const glm::vec3& normal) {
    return is_plainly_from_to(dot(normal, normal), 0.99F, 1.01F);
}

template <class Query> WATERMOVE_NEVER_INLINE auto out_of_line(const Query& query) {
    return query();
}

/// A tick inlines all that it calls, and makes queries in some twenty places. With an engine's whole sweep in each of
/// those, a compiler can run out of memory. So a query stays a call, unless the policy says that its queries are small.
template <class Policy, class Query> WATERMOVE_INLINE auto run_query(const Query& query) {
    if constexpr (requires { requires Policy::has_small_queries; }) return query();
    else return out_of_line(query);
}

/// A policy as a model sees it: in the model's space, and with every result validated. All queries go through it.
template <class Host, class Units> class GuardedWorld {
public:
    GuardedWorld(const Host& host, Faults& faults) : host_(&host), faults_(&faults) {}

    [[nodiscard]] WATERMOVE_INLINE Trace trace(const glm::vec3& from, const glm::vec3& to, const Hull& hull) const {
        static_assert(field_count<Trace>() == 8, "a new field of Trace must be checked and converted here");
        Trace trace = run_query<Host>([&] { return host_->trace(out(from), out(to), out(hull)); });
        if (trace.start_solid || trace.all_solid) {
            trace = {0, glm::vec3{0}, true, trace.all_solid, trace.id};
        } else if (bits_of(trace.fraction) == bits_of(1)) {
            trace = {};
        } else if (is_up_to(trace.fraction, 1) && is_unit(trace.normal)) {
            trace.normal = Units::direction_in(trace.normal);
            trace.velocity = checked_velocity(trace.velocity);
        } else {
            faults_->bad_world = true;
            trace = trace_in_solid;
        }
        return trace;
    }

    [[nodiscard]] WATERMOVE_INLINE Contents contents(const glm::vec3& point) const {
        const Contents contents = run_query<Host>([&] { return host_->contents(out(point)); });
        if (contents > Contents::solid) [[unlikely]]
            faults_->bad_world = true;
        return contents;
    }

    [[nodiscard]] glm::vec3 flow(const glm::vec3& point) const
        requires HasFlow<Host>
    {
        return checked_velocity(run_query<Host>([&] { return host_->flow(out(point)); }));
    }

    [[nodiscard]] WATERMOVE_INLINE Id ladder_at(const glm::vec3& origin, const Hull& hull) const
        requires HasLadders<Host>
    {
        return run_query<Host>([&] { return host_->ladder_at(out(origin), out(hull)); });
    }

    /// With no usable normal, the ladder is climbed as if it lay flat.
    [[nodiscard]] glm::vec3 ladder_normal(Id ladder, const glm::vec3& origin) const
        requires HasLadders<Host>
    {
        const glm::vec3 normal = run_query<Host>([&] { return host_->ladder_normal(ladder, out(origin)); });
        if (is_unit(normal)) return Units::direction_in(normal);
        faults_->bad_world = true;
        return {0, 0, 1};
    }

    [[nodiscard]] WATERMOVE_INLINE std::optional<glm::vec3> push_at(const glm::vec3& origin, const Hull& hull) const
        requires HasPushes<Host>
    {
        std::optional<glm::vec3> push = run_query<Host>([&] { return host_->push_at(out(origin), out(hull)); });
        if (push) *push = checked_velocity(*push); // in place: copying an optional stalls the processor
        return push;
    }

private:
    /// No copy is made for a host in the model's space.
    template <class Value> static decltype(auto) out(const Value& value) {
        if constexpr (Units::is_identity) return (value);
        else return Units::out(value);
    }

    [[nodiscard]] glm::vec3 checked_velocity(const glm::vec3& given) const {
        const glm::vec3 velocity = Units::in(given);
        if (is_within(velocity, max_input)) return velocity;
        faults_->bad_world = true;
        return glm::vec3{0};
    }

    const Host* host_;
    Faults* faults_;
};

} // namespace watermove::detail
WATERMOVE_HOT_END
