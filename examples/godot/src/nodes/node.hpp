// What the addon's three nodes share: mistakes in the set-up, signals, and properties from the library's tables.
#pragma once

#include "../binding/description.hpp"
#include "../physics/shape_cache.hpp"

#include <watermove/problem.hpp>

#include <set>

namespace addon {

using Warnings = std::vector<std::string>;

// Node's notifications.
inline constexpr int entered_tree = 10;
inline constexpr int internal_physics_process = 26;

inline bool is_in_editor() {
    static const bool in_editor = godot::singleton<"Engine">().get<bool, "is_editor_hint">();
    return in_editor;
}

class Node {
public:
    explicit Node(GDExtensionObjectPtr object) : object_(object) {}
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    virtual ~Node() = default;

    [[nodiscard]] virtual Warnings warnings() const = 0;
    /// The editor calls this, and shows the result until it is told to ask again.
    const Warnings& show_warnings() { return shown_ = warnings(); }
    /// A property has been set.
    virtual void changed() {}

protected:
    [[nodiscard]] GDExtensionObjectPtr object() const { return object_; }
    [[nodiscard]] Variant self() const { return object_; }

    /// Prints each error once, so that a call in every frame does not flood the log.
    void report(const std::string& error) {
        if (reported_.insert(error).second) godot::print_error(self().call<"get_name">().text() + ": " + error);
    }

    /// Other nodes cause warnings too, and nothing tells us when they change. So the editor polls, in physics frames.
    void poll_warnings() {
        constexpr unsigned interval = 15;
        if (frames_++ % interval != 0) return;
        const Warnings now = warnings();
        if (std::exchange(shown_, now) != now) self().call<"update_configuration_warnings">();
    }

private:
    GDExtensionObjectPtr object_;
    std::set<std::string> reported_;
    Warnings shown_;
    unsigned frames_ = 0;
};

/// Emits signals without touching the node, which any handler may free.
class Signals {
public:
    explicit Signals(const Variant& node) : node_(godot::id_of(node)) {}

    template <godot::Literal signal, class... Arguments>
    void emit_if(bool happened, const Arguments&... arguments) const {
        if (!happened) return;
        if (const Variant node = godot::object_of(node_))
            node.call<"emit_signal">(Variant::name<signal>(), arguments...);
    }

private:
    ObjectId node_;
};

inline std::string describe(const watermove::Problem& problem) {
    return "The property " + std::string(problem.name) + " " + std::string(problem.cause) + ".";
}

/// Why an area cannot be water or a ladder.
inline Warnings area_warnings(const Variant& area) {
    if (!area.is<"Area3D">()) return {"is not an Area3D."};
    Warnings warnings;
    if (area.get<std::uint32_t, "get_collision_layer">() == 0)
        warnings.emplace_back("is on no collision layer, so no character can find it.");
    for (const PlacedShape& placed : shapes_of(area, {}))
        if (placed.shape().planes.empty())
            warnings.emplace_back("has a shape that is not convex, and so has no inside.");
    return warnings;
}

/// The numbers are whole thousandths, so that the text does not depend on the locale.
inline godot::Editing slider(float low, float high, std::string_view unit, bool may_be_higher = true) {
    const auto text = [](float number) { return std::to_string(std::lround(number * 1000)) + "e-3"; };
    return {godot::Editing::range, text(low) + "," + text(high) + ",0.001" + (may_be_higher ? ",or_greater" : "") +
                                       (unit.empty() ? "" : ",suffix:" + std::string(unit))};
}

/// Makes a property of a row in one of the library's field tables.
template <class Self, class Numbers, class Value>
void add_field(godot::Class<Self>& type, Numbers Self::* numbers, const watermove::Field<Numbers, Value>& field,
               godot::Editing editing = {}) {
    std::string help = std::string(field.description) + ".";
    if (!field.unit.empty()) help += " The unit is " + std::string(field.unit) + ".";
    if constexpr (std::is_same_v<Value, float>) editing = slider(field.low, field.high, field.unit);
    const auto place = [numbers, value = field.value](Self& self) -> Value& { return self.*numbers.*value; };
    type.property(std::string(field.name), place, help, std::move(editing));
}

} // namespace addon
