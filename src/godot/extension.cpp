// The GDExtension's entry point, and the two classes that it registers.
#include "godot/script_context.hpp"

#include <utility>

namespace mote::godot {
namespace {

constexpr const char* context_class = "MoteContext";
constexpr const char* plugin_class = "MoteEditorPlugin";

GDExtensionClassLibraryPtr library = nullptr;
std::optional<Variant> on_loaded;

/// It is created on first use, because the editor instantiates every class to document it, with or
/// without a GPU.
using LazyContext = std::optional<ScriptContext>;

template <class T>
T from_variant(GDExtensionConstVariantPtr argument) {
    if constexpr (std::is_same_v<T, Variant>) {
        return Variant::copy_of(argument);
    } else {
        return Variant::copy_of(argument).as<T>();
    }
}

template <class Result, class... Arguments>
Variant invoke(ScriptContext& context, Result (ScriptContext::*method)(Arguments...),
               std::span<const GDExtensionConstVariantPtr> given) {
    if (given.size() != sizeof...(Arguments)) {
        throw std::invalid_argument{"a method of MoteContext has the wrong number of arguments"};
    }
    const auto run = [&]<std::size_t... Index>(std::index_sequence<Index...> /*indices*/) {
        return (context.*method)(from_variant<std::remove_cvref_t<Arguments>>(given[Index])...);
    };
    if constexpr (std::is_void_v<Result>) {
        run(std::index_sequence_for<Arguments...>{});
        return {};
    } else {
        return run(std::index_sequence_for<Arguments...>{});
    }
}

/// A method that fails logs why, and returns nil.
template <auto Method>
void register_method(const char* name) {
    const auto call = [](void* /*user*/, void* instance,
                         const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                         GDExtensionVariantPtr result, GDExtensionCallError* /*error*/) noexcept {
        try {
            auto& context = *static_cast<LazyContext*>(instance);
            *static_cast<Variant*>(result) = invoke(context ? *context : context.emplace(), Method,
                                                    {arguments, static_cast<std::size_t>(count)});
        } catch (const std::exception& error) {
            print_error(error.what());
        }
    };
    constexpr std::uint32_t nil_is_variant = 1U << 17U; // PROPERTY_USAGE_NIL_IS_VARIANT
    void* empty_string = nullptr;
    GDExtensionPropertyInfo any_value{.name = string_name(""),
                                      .class_name = string_name(""),
                                      .hint_string = &empty_string,
                                      .usage = nil_is_variant};
    const GDExtensionClassMethodInfo info{.name = string_name(name),
                                          .call_func = call,
                                          .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL |
                                                          GDEXTENSION_METHOD_FLAG_VARARG,
                                          .has_return_value = 1,
                                          .return_value_info = &any_value};
    MOTE_ENGINE(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)
    (library, string_name(context_class), &info);
}

GDExtensionObjectPtr construct(const char* parent, const char* name, void* instance) {
    GDExtensionObjectPtr object =
        MOTE_ENGINE(ClassdbConstructObject, classdb_construct_object)(string_name(parent));
    MOTE_ENGINE(ObjectSetInstance, object_set_instance)(object, string_name(name), instance);
    return object;
}

void register_class(const char* name, const char* parent,
                    const GDExtensionClassCreationInfo4& info) {
    MOTE_ENGINE(ClassdbRegisterExtensionClass4, classdb_register_extension_class4)
    (library, string_name(name), string_name(parent), &info);
}

void register_context() {
    register_class(
        context_class, "RefCounted",
        {.is_exposed = 1,
         .create_instance_func =
             [](void* /*user*/, GDExtensionBool /*notifies*/) {
                 return construct("RefCounted", context_class, new LazyContext);
             },
         .free_instance_func = [](void* /*user*/,
                                  void* instance) { delete static_cast<LazyContext*>(instance); }});
#define MOTE_METHOD(name) register_method<&ScriptContext::name>(#name)
    MOTE_METHOD(load);
    MOTE_METHOD(reload);
    MOTE_METHOD(unload);
    MOTE_METHOD(play);
    MOTE_METHOD(destroy);
    MOTE_METHOD(move);
    MOTE_METHOD(configure);
    MOTE_METHOD(set_parameter);
    MOTE_METHOD(trigger);
    MOTE_METHOD(set_state);
    MOTE_METHOD(set_pose);
    MOTE_METHOD(stop);
    MOTE_METHOD(kill);
    MOTE_METHOD(seek);
    MOTE_METHOD(info);
    MOTE_METHOD(set_quality);
    MOTE_METHOD(set_budget);
    MOTE_METHOD(update);
    MOTE_METHOD(take_events);
    MOTE_METHOD(lamps);
    MOTE_METHOD(draw);
    MOTE_METHOD(post_process);
#undef MOTE_METHOD
}

Variant plugin_script() {
    return Variant::singleton("ResourceLoader").call("load", "res://addons/mote/editor/plugin.gd");
}

/// An extension's plugin needs no enabling in the project's settings, as a script's would. This one
/// only carries the script.
void register_plugin() {
    register_class(plugin_class, "EditorPlugin",
                   {.create_instance_func =
                        [](void* /*user*/, GDExtensionBool /*notifies*/) {
                            GDExtensionObjectPtr plugin =
                                construct("EditorPlugin", plugin_class, &library);
                            Variant::object(plugin).call("set_script", plugin_script());
                            return plugin;
                        },
                    .free_instance_func = [](void* /*user*/, void* /*instance*/) {}});
    MOTE_ENGINE(EditorAddPlugin, editor_add_plugin)(string_name(plugin_class));
    // If a scan has only now found the extension, scripts know its classes after this signal.
    on_loaded = Variant::callable(
        [](const Variant& /*extension*/) { plugin_script().call("add_importer"); });
    Variant::singleton("GDExtensionManager").call("connect", "extension_loaded", *on_loaded);
}

void initialize(void* /*user*/, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        register_context();
    } else if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
        register_plugin();
    }
}

void deinitialize(void* /*user*/, GDExtensionInitializationLevel level) {
    const auto unregister =
        MOTE_ENGINE(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class);
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        unregister(library, string_name(context_class));
    } else if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
        Variant::singleton("GDExtensionManager")
            .call("disconnect", "extension_loaded", std::exchange(on_loaded, {}).value());
        MOTE_ENGINE(EditorRemovePlugin, editor_remove_plugin)(string_name(plugin_class));
        unregister(library, string_name(plugin_class));
    }
}

} // namespace
} // namespace mote::godot

extern "C" MOTE_API GDExtensionBool
mote_godot_init(GDExtensionInterfaceGetProcAddress get_proc_address,
                GDExtensionClassLibraryPtr library, GDExtensionInitialization* initialization) {
    mote::godot::load_interface(get_proc_address);
    mote::godot::library = library;
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, mote::godot::initialize,
                       mote::godot::deinitialize};
    return 1;
}
