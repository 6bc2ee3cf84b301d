// Godot's Variant, and calls to the engine by name. Calling by name needs no generated bindings.
#pragma once

#include "api.hpp"
#include "math.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace godot {

enum class Rid : std::uint64_t {};      // NOLINT(performance-enum-size): Godot's size
enum class ObjectId : std::uint64_t {}; // NOLINT(performance-enum-size)
using Bytes = std::vector<std::uint8_t>;
using Type = GDExtensionVariantType;

template <class T> constexpr Type type_of() {
    if constexpr (std::is_void_v<T>) return GDEXTENSION_VARIANT_TYPE_NIL;
    else if constexpr (std::is_same_v<T, bool>) return GDEXTENSION_VARIANT_TYPE_BOOL;
    else if constexpr (std::is_same_v<T, Rid>) return GDEXTENSION_VARIANT_TYPE_RID;
    else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) return GDEXTENSION_VARIANT_TYPE_INT;
    else if constexpr (std::is_floating_point_v<T>) return GDEXTENSION_VARIANT_TYPE_FLOAT;
    else if constexpr (std::is_same_v<T, glm::vec2>) return GDEXTENSION_VARIANT_TYPE_VECTOR2;
    else if constexpr (std::is_same_v<T, glm::vec3>) return GDEXTENSION_VARIANT_TYPE_VECTOR3;
    else if constexpr (std::is_same_v<T, Plane>) return GDEXTENSION_VARIANT_TYPE_PLANE;
    else if constexpr (std::is_same_v<T, Basis>) return GDEXTENSION_VARIANT_TYPE_BASIS;
    else if constexpr (std::is_same_v<T, Transform>) return GDEXTENSION_VARIANT_TYPE_TRANSFORM3D;
    else if constexpr (std::is_same_v<T, GDExtensionObjectPtr>) return GDEXTENSION_VARIANT_TYPE_OBJECT;
    else if constexpr (std::is_same_v<T, Bytes>) return GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
    else if constexpr (std::is_same_v<T, std::string_view>) return GDEXTENSION_VARIANT_TYPE_STRING;
    else return GDEXTENSION_VARIANT_TYPE_VARIANT_MAX;
}

template <class T>
concept Plain = std::is_trivially_copyable_v<T> && type_of<T>() != GDEXTENSION_VARIANT_TYPE_VARIANT_MAX &&
                type_of<T>() != GDEXTENSION_VARIANT_TYPE_STRING;

/// Godot keeps every number in 64 bits.
template <class T>
using Stored = std::conditional_t<type_of<T>() == GDEXTENSION_VARIANT_TYPE_INT, std::int64_t,
                                  std::conditional_t<std::is_floating_point_v<T>, double, T>>;

/// A string literal as a template argument, so that each name is converted only once.
template <std::size_t size> struct Literal {
    std::array<char, size> text{};

    // NOLINTNEXTLINE(modernize-avoid-c-arrays): that is what a literal is
    constexpr Literal(const char (&literal)[size]) { std::copy_n(literal, size, text.begin()); }
};

/// A StringName that is never freed, because Godot has shut down before static destructors run.
template <Literal name> void* static_name() {
    static void* handle = [] {
        void* made = nullptr;
        api().string_name_new_with_latin1_chars(static_cast<void*>(&made), name.text.data(), 1);
        return made;
    }();
    return static_cast<void*>(&handle);
}

class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) { api().variant_new_copy(this, &other); }
    Variant(Variant&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
    Variant& operator=(Variant other) noexcept {
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~Variant() { api().variant_destroy(this); }

    template <Plain T> Variant(const T& value) {
        static const auto convert = api().get_variant_from_type_constructor(type_of<T>());
        auto stored = static_cast<Stored<T>>(value);
        convert(this, static_cast<void*>(&stored));
    }
    Variant(std::string_view text) {
        void* string = nullptr;
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the size
        api().string_new_with_utf8_chars_and_len2(static_cast<void*>(&string), text.data(), std::ssize(text));
        *this = take(GDEXTENSION_VARIANT_TYPE_STRING, static_cast<void*>(&string));
    }
    Variant(const Bytes& bytes) : Variant(make(type_of<Bytes>())) {
        call<"resize">(bytes.size());
        if (!bytes.empty()) std::ranges::copy(bytes, api().packed_byte_array_operator_index(native(), 0));
    }

    /// Calls a constructor of the type. The result is nil if there is none for these arguments.
    template <class... Arguments> static Variant make(Type type, const Arguments&... arguments) {
        const std::array<GDExtensionConstVariantPtr, sizeof...(Arguments)> pointers{&arguments...};
        Variant made;
        GDExtensionCallError error{};
        api().variant_construct(type, &made, pointers.data(), sizeof...(Arguments), &error);
        return made;
    }
    /// Copies a value that is in Godot's own form.
    static Variant copy(Type type, const void* value) {
        Variant made;
        api().get_variant_from_type_constructor(type)(&made, const_cast<void*>(value));
        return made;
    }
    /// The same, and destroys the original.
    static Variant take(Type type, void* value) {
        Variant made = copy(type, value);
        api().variant_get_ptr_destructor(type)(value);
        return made;
    }
    template <Literal text> static Variant name() {
        return copy(GDEXTENSION_VARIANT_TYPE_STRING_NAME, static_name<text>());
    }

    [[nodiscard]] Type type() const { return api().variant_get_type(this); }
    /// The value in Godot's own form, for as long as this lives.
    [[nodiscard]] void* native() const {
        return api().variant_get_ptr_internal_getter(type())(const_cast<Variant*>(this));
    }
    /// Writes the value in Godot's own form.
    void store(void* place) const { api().get_variant_to_type_constructor(type())(place, const_cast<Variant*>(this)); }
    explicit operator bool() const { return as<GDExtensionObjectPtr>() != nullptr; }

    /// Zero if the value is of another type.
    template <class T> [[nodiscard]] T as() const {
        if constexpr (std::is_same_v<T, Bytes>) {
            const auto bytes = items(api().packed_byte_array_operator_index_const);
            return {bytes.begin(), bytes.end()};
        } else {
            Stored<T> stored{};
            if (type() == type_of<T>()) store(static_cast<void*>(&stored));
            return static_cast<T>(stored);
        }
    }
    [[nodiscard]] std::string text() const {
        const Variant string = make(GDEXTENSION_VARIANT_TYPE_STRING, *this);
        std::string utf8(static_cast<std::size_t>(api().string_to_utf8_chars(string.native(), nullptr, 0)), ' ');
        api().string_to_utf8_chars(string.native(), utf8.data(), std::ssize(utf8));
        return utf8;
    }

    // Packed arrays, for as long as this lives.
    [[nodiscard]] auto floats() const { return items(api().packed_float32_array_operator_index_const); }
    [[nodiscard]] auto integers() const { return items(api().packed_int32_array_operator_index_const); }
    [[nodiscard]] auto points() const {
        return items(+[](const void* array, GDExtensionInt index) {
            return static_cast<const glm::vec3*>(api().packed_vector3_array_operator_index_const(array, index));
        });
    }

    [[nodiscard]] int size() const { return call<"size">().as<int>(); }
    Variant operator[](const Variant& key) const {
        Variant value;
        GDExtensionBool found = 0;
        api().variant_get(this, &key, &value, &found);
        return value;
    }
    template <Literal key> [[nodiscard]] Variant at() const { return (*this)[name<key>()]; }

    template <Literal method, class... Arguments>
    Variant call(const Arguments&... arguments) const { // NOLINT(modernize-use-nodiscard): setters return nil
        return call_by_name(static_name<method>(), method.text.data(), {&static_cast<const Variant&>(arguments)...});
    }
    template <class T, Literal method, class... Arguments> [[nodiscard]] T get(const Arguments&... arguments) const {
        return call<method>(arguments...).template as<T>();
    }
    template <Literal class_name> [[nodiscard]] bool is() const {
        static void* const tag = api().classdb_get_class_tag(static_name<class_name>());
        return *this && api().object_cast_to(as<GDExtensionObjectPtr>(), tag) != nullptr;
    }
    template <Literal group> [[nodiscard]] bool is_in_group() const { return get<bool, "is_in_group">(name<group>()); }

private:
    Variant call_by_name(const void* method, const char* text,
                         std::initializer_list<GDExtensionConstVariantPtr> arguments) const {
        Variant result;
        GDExtensionCallError error{};
        api().variant_call(const_cast<Variant*>(this), method, arguments.begin(), std::ssize(arguments), &result,
                           &error);
        if (error.error != GDEXTENSION_CALL_OK)
            throw std::runtime_error(std::string("Godot refused a call to ") + text);
        return result;
    }

    template <class Item> std::span<const Item> items(const Item* (*item_at)(const void*, GDExtensionInt)) const {
        const auto count = static_cast<std::size_t>(size());
        return {count > 0 ? item_at(native(), 0) : nullptr, count};
    }

    std::array<std::uint64_t, 3> bytes_{}; ///< all zero is nil
};

/// Nil if the object has been freed.
inline Variant object_of(ObjectId id) {
    return api().object_get_instance_from_id(static_cast<GDObjectInstanceID>(id));
}

inline ObjectId id_of(const Variant& object) {
    return object ? ObjectId{api().object_get_instance_id(object.as<GDExtensionObjectPtr>())} : ObjectId{};
}

template <Literal name> Variant singleton() {
    static const GDExtensionObjectPtr object = api().global_get_singleton(static_name<name>()); // NOLINT(*-const)
    return object;
}

template <Literal class_name> Variant instantiate() {
    return singleton<"ClassDB">().call<"instantiate">(Variant::name<class_name>());
}

} // namespace godot
