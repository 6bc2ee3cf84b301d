// What a class shows to GDScript. Both the registration and the editor's help are made from this.
#pragma once

#include "variant.hpp"

#include <functional>

namespace godot {

struct Value {
    std::string name{};
    Type type = GDEXTENSION_VARIANT_TYPE_NIL;
};

template <class T> Value value(std::string name) {
    return {std::move(name), type_of<T>()};
}

struct Method {
    Value result; ///< with the method's name
    std::vector<Value> arguments;
    std::string help; ///< empty for the accessors of a property
    std::function<Variant(void* self, std::span<const Variant> arguments)> run;
};

/// How the inspector shows a property. The numbers are Godot's PropertyHint and PropertyUsageFlags.
struct Editing {
    static constexpr std::uint32_t plain = 0, range = 1, choice = 2, physics_layers = 11;
    static constexpr std::uint32_t scripts_only = 0, saved_and_shown = 6;

    std::uint32_t hint = plain;
    std::string hint_text{};
    std::uint32_t usage = saved_and_shown;
};

struct Property {
    Value value;
    std::string help;
    Editing editing;
    bool is_writable;
};

struct Signal {
    std::string name;
    std::vector<Value> arguments;
    std::string help;
};

struct Constant {
    std::string enumeration;
    std::string name;
    int value;
    std::string help;
};

struct Description {
    std::string name;
    std::string base;
    std::string brief;
    std::string help;
    std::vector<Method> methods{};
    std::vector<Property> properties{};
    std::vector<Signal> signals{};
    std::vector<Constant> constants{};
};

/// Describes the members of a C++ class.
template <class Self> struct Class : Description {
    template <class Result, class... Arguments>
    void method(std::string method_name, Result (Self::*function)(Arguments...),
                const std::array<const char*, sizeof...(Arguments)>& names, std::string method_help) {
        [&]<std::size_t... index>(std::index_sequence<index...>) {
            const auto run = [function](void* self, [[maybe_unused]] std::span<const Variant> given) -> Variant {
                const auto call = [&] {
                    return (static_cast<Self*>(self)->*function)(given[index].as<std::decay_t<Arguments>>()...);
                };
                if constexpr (std::is_void_v<Result>) return call(), Variant{};
                else return call();
            };
            methods.push_back({value<Result>(std::move(method_name)),
                               {value<std::decay_t<Arguments>>(names[index])...},
                               std::move(method_help),
                               run});
        }(std::index_sequence_for<Arguments...>{});
    }

    /// `get(self)` returns the value.
    template <class Get> void read_only(const std::string& property_name, Get get, std::string property_help) {
        using T = std::decay_t<std::invoke_result_t<Get, Self&>>;
        properties.push_back(
            {value<T>(property_name), std::move(property_help), {.usage = Editing::scripts_only}, false});
        methods.push_back({value<T>("get_" + property_name), {}, {}, [get](void* self, std::span<const Variant>) {
                               return Variant(std::invoke(get, *static_cast<Self*>(self)));
                           }});
    }

    /// `place(self)` returns a reference to the value. A new value is followed by `self.changed()`.
    template <class Place>
    void property(const std::string& property_name, Place place, std::string property_help, Editing editing = {}) {
        using T = std::decay_t<std::invoke_result_t<Place, Self&>>;
        read_only(property_name, place, std::move(property_help));
        properties.back().editing = std::move(editing);
        properties.back().is_writable = true;
        const auto set = [place](void* self, std::span<const Variant> given) {
            std::invoke(place, *static_cast<Self*>(self)) = given[0].as<T>();
            static_cast<Self*>(self)->changed();
            return Variant{};
        };
        methods.push_back({value<void>("set_" + property_name), {value<T>("value")}, {}, set});
    }
};

} // namespace godot
