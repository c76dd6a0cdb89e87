#include "godot/variant.hpp"

#include <cstring>
#include <stdexcept>
#include <unordered_map>

namespace mote::godot {
namespace {

GDExtensionInterfaceGetProcAddress find_function = nullptr;

void destroy(GDExtensionVariantType type, void* value) {
    MOTE_ENGINE(VariantGetPtrDestructor, variant_get_ptr_destructor)(type)(value);
}

} // namespace

void load_interface(GDExtensionInterfaceGetProcAddress get_proc_address) {
    find_function = get_proc_address;
}

GDExtensionInterfaceFunctionPtr find_engine_function(const char* name) {
    return find_function(name);
}

GDExtensionStringNamePtr string_name(const char* literal) {
    thread_local std::unordered_map<const char*, void*> names;
    const auto [entry, is_new] = names.try_emplace(literal);
    if (is_new) {
        constexpr GDExtensionBool is_static = 1;
        MOTE_ENGINE(StringNameNewWithLatin1Chars, string_name_new_with_latin1_chars)
        (&entry->second, literal, is_static);
    }
    return &entry->second;
}

void print_error(const std::string& message) {
    MOTE_ENGINE(PrintError, print_error)(message.c_str(), "Mote", "addons/mote", 0, 0);
}

Variant::~Variant() {
    MOTE_ENGINE(VariantDestroy, variant_destroy)(&storage_);
}

Variant::Variant(const char* text) {
    void* string = nullptr;
    MOTE_ENGINE(StringNewWithUtf8Chars, string_new_with_utf8_chars)(&string, text);
    set_from(GDEXTENSION_VARIANT_TYPE_STRING, &string);
    destroy(GDEXTENSION_VARIANT_TYPE_STRING, &string);
}

Variant Variant::copy_of(GDExtensionConstVariantPtr other) {
    Variant copy;
    MOTE_ENGINE(VariantNewCopy, variant_new_copy)(&copy, other);
    return copy;
}

Variant Variant::object(GDExtensionObjectPtr pointer) {
    Variant made;
    made.set_from(GDEXTENSION_VARIANT_TYPE_OBJECT, &pointer);
    return made;
}

Variant Variant::singleton(const char* name) {
    return object(MOTE_ENGINE(GlobalGetSingleton, global_get_singleton)(string_name(name)));
}

Variant Variant::instantiate(const char* type, Fields properties) {
    Variant made = singleton("ClassDB").call("instantiate", type);
    for (const auto& [name, value] : properties) {
        made.call("set", name, value);
    }
    return made;
}

Variant Variant::empty(GDExtensionVariantType type) {
    Variant made;
    GDExtensionCallError error{};
    MOTE_ENGINE(VariantConstruct, variant_construct)(type, &made, nullptr, 0, &error);
    return made;
}

Variant Variant::dictionary(Fields entries) {
    Variant made = empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    for (const auto& [name, value] : entries) {
        made.call("set", name, value);
    }
    return made;
}

Variant Variant::array(std::initializer_list<Variant> items) {
    Variant made = empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
    for (const Variant& item : items) {
        made.call("append", item);
    }
    return made;
}

void* Variant::contents() const {
    return MOTE_ENGINE(GetVariantGetInternalPtrFunc,
                       variant_get_ptr_internal_getter)(type())(&storage_);
}

Variant Variant::packed_bytes(const void* data, std::size_t size) {
    Variant made = empty(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
    made.call("resize", size);
    if (size > 0) {
        std::memcpy(MOTE_ENGINE(PackedByteArrayOperatorIndex,
                                packed_byte_array_operator_index)(made.contents(), 0),
                    data, size);
    }
    return made;
}

std::span<const std::uint8_t> Variant::bytes() const {
    require_type(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
    return {MOTE_ENGINE(PackedByteArrayOperatorIndexConst,
                        packed_byte_array_operator_index_const)(contents(), 0),
            call("size").as<std::size_t>()};
}

Variant Variant::callable(std::function<void(const Variant&)> function) {
    using Function = decltype(function);
    GDExtensionCallableCustomInfo2 info{
        .callable_userdata = new Function{std::move(function)},
        .call_func =
            [](void* user, const GDExtensionConstVariantPtr* arguments, GDExtensionInt /*count*/,
               GDExtensionVariantPtr /*result*/, GDExtensionCallError* error) {
                (*static_cast<Function*>(user))(copy_of(*arguments));
                error->error = GDEXTENSION_CALL_OK;
            },
        .free_func = [](void* user) { delete static_cast<Function*>(user); }};
    std::array<std::uint64_t, 2> custom{};
    MOTE_ENGINE(CallableCustomCreate2, callable_custom_create2)(&custom, &info);
    Variant made;
    made.set_from(GDEXTENSION_VARIANT_TYPE_CALLABLE, &custom);
    destroy(GDEXTENSION_VARIANT_TYPE_CALLABLE, &custom);
    return made;
}

Variant Variant::call_with(const char* method,
                           std::initializer_list<GDExtensionConstVariantPtr> arguments) const {
    Variant result;
    GDExtensionCallError error{};
    MOTE_ENGINE(VariantCall, variant_call)
    (&storage_, string_name(method), arguments.begin(), std::ssize(arguments), &result, &error);
    if (error.error != GDEXTENSION_CALL_OK) {
        throw std::invalid_argument{std::string{"Godot refused a call to "} + method};
    }
    return result;
}

Variant Variant::operator[](const char* name) const {
    Variant value;
    GDExtensionBool found = 0;
    MOTE_ENGINE(VariantGetNamed, variant_get_named)(&storage_, string_name(name), &value, &found);
    return value;
}

std::vector<Variant> Variant::items() const {
    std::vector<Variant> all(is_nil() ? 0 : call("size").as<std::size_t>());
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index] = call("get", index);
    }
    return all;
}

GDExtensionVariantType Variant::type() const {
    return MOTE_ENGINE(VariantGetType, variant_get_type)(&storage_);
}

void Variant::set_from(GDExtensionVariantType type, void* value) {
    MOTE_ENGINE(GetVariantFromTypeConstructor, get_variant_from_type_constructor)
    (type)(&storage_, value);
}

void Variant::convert(GDExtensionVariantType type, void* value) const {
    MOTE_ENGINE(GetVariantToTypeConstructor, get_variant_to_type_constructor)
    (type)(value, &storage_);
}

void Variant::require_type(GDExtensionVariantType wanted) const {
    if (type() != wanted) {
        throw std::invalid_argument{text() + " is of the wrong type"};
    }
}

std::string Variant::text() const {
    void* string = nullptr;
    MOTE_ENGINE(VariantStringify, variant_stringify)(&storage_, &string);
    const auto to_utf8 = MOTE_ENGINE(StringToUtf8Chars, string_to_utf8_chars);
    std::string utf8(static_cast<std::size_t>(to_utf8(&string, nullptr, 0)), '\0');
    to_utf8(&string, utf8.data(), std::ssize(utf8));
    destroy(GDEXTENSION_VARIANT_TYPE_STRING, &string);
    return utf8;
}

} // namespace mote::godot
