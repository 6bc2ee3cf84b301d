// Hands a described class to Godot, and passes Godot's calls on to its objects.
#pragma once

#include "description.hpp"

#include <deque>

namespace godot {

/// Keeps strings alive while Godot reads them.
class Strings {
public:
    void* string(std::string_view text) { return kept_.emplace_back(text).native(); }
    void* name(std::string_view text) {
        return kept_.emplace_back(Variant::make(GDEXTENSION_VARIANT_TYPE_STRING_NAME, Variant(text))).native();
    }
    GDExtensionPropertyInfo info(const Value& value, const Editing& editing = {}) {
        return {value.type, name(value.name), name(""), editing.hint, string(editing.hint_text), editing.usage};
    }
    std::vector<GDExtensionPropertyInfo> infos(const std::vector<Value>& values) {
        std::vector<GDExtensionPropertyInfo> all;
        all.reserve(values.size());
        for (const Value& value : values) all.push_back(info(value));
        return all;
    }

private:
    std::deque<Variant> kept_;
};

/// No exception may reach the engine.
template <class Work> void guarded(const Work& work) {
    try {
        work();
    } catch (const std::exception& error) {
        print_error(error.what());
    }
}

inline constexpr std::size_t max_arguments = 5;

inline Variant run_method(const Method& method, void* self, std::span<const Variant> arguments) {
    Variant result = Variant::make(method.result.type);
    guarded([&] { result = method.run(self, arguments); });
    return result;
}

/// For a call whose types GDScript did not know.
inline void call_with_variants(void* bound, void* self, const GDExtensionConstVariantPtr* given, GDExtensionInt count,
                               void* result, GDExtensionCallError* error) {
    const Method& method = *static_cast<const Method*>(bound);
    const auto expected = static_cast<std::int32_t>(method.arguments.size());
    if (count != expected) {
        *error = {count < expected ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                   : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS,
                  0, expected};
        return;
    }
    std::array<Variant, max_arguments> arguments;
    for (std::size_t i = 0; i < method.arguments.size(); ++i) {
        const Variant& argument = *static_cast<const Variant*>(given[i]);
        const Type type = method.arguments[i].type;
        if (!api().variant_can_convert_strict(argument.type(), type)) {
            *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, static_cast<std::int32_t>(i), static_cast<int>(type)};
            return;
        }
        arguments.at(i) = argument.type() == type ? argument : Variant::make(type, argument);
    }
    error->error = GDEXTENSION_CALL_OK;
    *static_cast<Variant*>(result) = run_method(method, self, arguments);
}

/// For a call from typed GDScript.
inline void call_with_values(void* bound, void* self, const GDExtensionConstTypePtr* given, void* result) {
    const Method& method = *static_cast<const Method*>(bound);
    std::array<Variant, max_arguments> arguments;
    for (std::size_t i = 0; i < method.arguments.size(); ++i)
        arguments.at(i) = Variant::copy(method.arguments[i].type, given[i]);
    const Variant returned = run_method(method, self, arguments);
    if (method.result.type != GDEXTENSION_VARIANT_TYPE_NIL) returned.store(result);
}

inline void register_members(Description& described) {
    Strings strings;
    const void* const owner = strings.name(described.name);
    for (Method& method : described.methods) {
        GDExtensionPropertyInfo result = strings.info({"", method.result.type});
        std::vector arguments = strings.infos(method.arguments);
        std::vector metadata(arguments.size(), GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE);
        GDExtensionClassMethodInfo info{};
        info.name = strings.name(method.result.name);
        info.method_userdata = &method;
        info.call_func = call_with_variants;
        info.ptrcall_func = call_with_values;
        info.method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT;
        info.has_return_value = method.result.type != GDEXTENSION_VARIANT_TYPE_NIL;
        info.return_value_info = &result;
        info.argument_count = static_cast<std::uint32_t>(arguments.size());
        info.arguments_info = arguments.data();
        info.arguments_metadata = metadata.data();
        api().classdb_register_extension_class_method(library, owner, &info);
    }
    for (const auto& [value, help, editing, is_writable] : described.properties) {
        const GDExtensionPropertyInfo info = strings.info(value, editing);
        api().classdb_register_extension_class_property(library, owner, &info,
                                                        strings.name(is_writable ? "set_" + value.name : ""),
                                                        strings.name("get_" + value.name));
    }
    for (const auto& [name, arguments, help] : described.signals)
        api().classdb_register_extension_class_signal(library, owner, strings.name(name),
                                                      strings.infos(arguments).data(), std::ssize(arguments));
    for (const auto& [enumeration, name, value, help] : described.constants)
        api().classdb_register_extension_class_integer_constant(library, owner, strings.name(enumeration),
                                                                strings.name(name), value, 0);
}

/// `Self` is made from its Godot object, and has `describe()`, `notified(what)` and `show_warnings()`.
template <class Self> struct Registration {
    static Description& description() {
        static Description described = Self::describe();
        return described;
    }

    static void add() {
        GDExtensionClassCreationInfo5 info{};
        info.is_exposed = 1;
        info.create_instance_func = create;
        info.free_instance_func = [](void*, void* self) { delete static_cast<Self*>(self); };
        info.notification_func = [](void* self, std::int32_t what, GDExtensionBool) {
            guarded([&] { static_cast<Self*>(self)->notified(what); });
        };
        info.get_virtual_func = [](void*, const void* name, std::uint32_t) -> GDExtensionClassCallVirtual {
            const std::string wanted = Variant::copy(GDEXTENSION_VARIANT_TYPE_STRING_NAME, name).text();
            return wanted == "_get_configuration_warnings" ? list_warnings : nullptr;
        };
        Strings strings;
        api().classdb_register_extension_class5(library, strings.name(description().name),
                                                strings.name(description().base), &info);
        register_members(description());
    }

    static void remove() { api().classdb_unregister_extension_class(library, Strings().name(description().name)); }

private:
    static GDExtensionObjectPtr create(void* /*class_data*/, GDExtensionBool notify) {
        constexpr int postinitialize = 0;
        Strings strings;
        GDExtensionObjectPtr object = api().classdb_construct_object2(strings.name(description().base));
        guarded([&] {
            api().object_set_instance(object, strings.name(description().name), new Self(object));
            if (notify) Variant(object).call<"notification">(postinitialize);
        });
        return object;
    }

    static void list_warnings(void* self, const GDExtensionConstTypePtr* /*arguments*/, void* result) {
        guarded([&] {
            const Variant list = Variant::make(GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY);
            for (const std::string_view warning : static_cast<Self*>(self)->show_warnings())
                list.call<"append">(warning);
            list.store(result);
        });
    }
};

} // namespace godot
