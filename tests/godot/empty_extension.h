// An extension that holds one empty class and none of our code. It shows which faults are Godot's own.
#include <gdextension_interface.h>

static GDExtensionInterfaceGetProcAddress find;
static GDExtensionClassLibraryPtr self;

static void start(void* data, GDExtensionInitializationLevel level) {
    static void *name, *base;
    static const GDExtensionClassCreationInfo5 info = {.is_abstract = 1, .is_exposed = 1};
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    ((GDExtensionInterfaceStringNameNewWithUtf8Chars)find("string_name_new_with_utf8_chars"))(&name, "Empty");
    ((GDExtensionInterfaceStringNameNewWithUtf8Chars)find("string_name_new_with_utf8_chars"))(&base, "Node");
    ((GDExtensionInterfaceClassdbRegisterExtensionClass5)find("classdb_register_extension_class5"))(self, &name, &base,
                                                                                                    &info);
}

static void stop(void* data, GDExtensionInitializationLevel level) {}

GDExtensionBool watermove_start(GDExtensionInterfaceGetProcAddress find_function, GDExtensionClassLibraryPtr library,
                                GDExtensionInitialization* initialization) {
    find = find_function;
    self = library;
    *initialization = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, 0, start, stop};
    return 1;
}
