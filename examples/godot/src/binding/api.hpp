// The functions of Godot's C interface that the addon calls.
#pragma once

#include <gdextension_interface.h>

#include <string>

namespace godot {

inline GDExtensionInterfaceGetProcAddress find_function = nullptr;
inline GDExtensionClassLibraryPtr library = nullptr;

template <class Function> Function load(const char* name) {
    // By way of void (*)(), which compilers let stand for any function.
    return reinterpret_cast<Function>(reinterpret_cast<void (*)()>(find_function(name)));
}

#define GODOT_FUNCTION(Type, name) GDExtensionInterface##Type name = load<GDExtensionInterface##Type>(#name)
struct Api {
    GODOT_FUNCTION(CallableCustomCreate2, callable_custom_create2);
    GODOT_FUNCTION(ClassdbConstructObject2, classdb_construct_object2);
    GODOT_FUNCTION(ClassdbGetClassTag, classdb_get_class_tag);
    GODOT_FUNCTION(ClassdbRegisterExtensionClass5, classdb_register_extension_class5);
    GODOT_FUNCTION(ClassdbRegisterExtensionClassIntegerConstant, classdb_register_extension_class_integer_constant);
    GODOT_FUNCTION(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method);
    GODOT_FUNCTION(ClassdbRegisterExtensionClassProperty, classdb_register_extension_class_property);
    GODOT_FUNCTION(ClassdbRegisterExtensionClassSignal, classdb_register_extension_class_signal);
    GODOT_FUNCTION(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class);
    GODOT_FUNCTION(GetVariantFromTypeConstructor, get_variant_from_type_constructor);
    GODOT_FUNCTION(GetVariantToTypeConstructor, get_variant_to_type_constructor);
    GODOT_FUNCTION(GlobalGetSingleton, global_get_singleton);
    GODOT_FUNCTION(ObjectCastTo, object_cast_to);
    GODOT_FUNCTION(ObjectGetInstanceFromId, object_get_instance_from_id);
    GODOT_FUNCTION(ObjectGetInstanceId, object_get_instance_id);
    GODOT_FUNCTION(ObjectSetInstance, object_set_instance);
    GODOT_FUNCTION(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const);
    GODOT_FUNCTION(PackedFloat32ArrayOperatorIndexConst, packed_float32_array_operator_index_const);
    GODOT_FUNCTION(PackedInt32ArrayOperatorIndexConst, packed_int32_array_operator_index_const);
    GODOT_FUNCTION(PackedVector3ArrayOperatorIndexConst, packed_vector3_array_operator_index_const);
    GODOT_FUNCTION(PackedByteArrayOperatorIndex, packed_byte_array_operator_index);
    GODOT_FUNCTION(PrintError, print_error);
    GODOT_FUNCTION(StringNameNewWithLatin1Chars, string_name_new_with_latin1_chars);
    GODOT_FUNCTION(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2);
    GODOT_FUNCTION(StringToUtf8Chars, string_to_utf8_chars);
    GODOT_FUNCTION(VariantCall, variant_call);
    GODOT_FUNCTION(VariantCanConvertStrict, variant_can_convert_strict);
    GODOT_FUNCTION(VariantConstruct, variant_construct);
    GODOT_FUNCTION(VariantDestroy, variant_destroy);
    GODOT_FUNCTION(VariantGet, variant_get);
    GODOT_FUNCTION(VariantGetPtrDestructor, variant_get_ptr_destructor);
    GODOT_FUNCTION(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter);
    GODOT_FUNCTION(VariantGetType, variant_get_type);
    GODOT_FUNCTION(VariantGetTypeName, variant_get_type_name);
    GODOT_FUNCTION(VariantNewCopy, variant_new_copy);
};
#undef GODOT_FUNCTION

inline const Api& api() {
    static const Api loaded;
    return loaded;
}

inline void print_error(const std::string& message) {
    api().print_error(message.c_str(), "watermove", "addons/watermove", 0, 0);
}

} // namespace godot
