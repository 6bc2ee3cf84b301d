// The entry point that watermove.gdextension names.
#include "binding/help.hpp"
#include "binding/registration.hpp"
#include "nodes/goldsrc_mover_3d.hpp"
#include "nodes/swimmer_3d.hpp"
#include "nodes/water_3d.hpp"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

namespace {

template <class... Nodes> struct Extension {
    static void start(void* /*data*/, GDExtensionInitializationLevel level) {
        godot::guarded([&] {
            if (level == GDEXTENSION_INITIALIZATION_SCENE) (godot::Registration<Nodes>::add(), ...);
            if (level == GDEXTENSION_INITIALIZATION_EDITOR)
                (godot::add_to_help(godot::Registration<Nodes>::description()), ...);
        });
    }

    static void stop(void* /*data*/, GDExtensionInitializationLevel level) {
        if (level == GDEXTENSION_INITIALIZATION_SCENE) (godot::Registration<Nodes>::remove(), ...);
    }
};

} // namespace

extern "C" EXPORTED GDExtensionBool watermove_start(GDExtensionInterfaceGetProcAddress find_function,
                                                    GDExtensionClassLibraryPtr library,
                                                    GDExtensionInitialization* initialization) {
    using Addon = Extension<addon::Water3D, addon::Swimmer3D, addon::GoldSrcMover3D>;
    godot::find_function = find_function;
    godot::library = library;
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, Addon::start, Addon::stop};
    return 1;
}
