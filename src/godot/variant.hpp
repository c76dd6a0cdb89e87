#pragma once

#include <gdextension_interface.h>

#include <array>
#include <concepts>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace mote::godot {

/// Looks up the engine's functions. Call this before anything else here.
void load_interface(GDExtensionInterfaceGetProcAddress get_proc_address);
[[nodiscard]] GDExtensionInterfaceFunctionPtr find_engine_function(const char* name);

/// Gives the engine's function of that name, as its type `GDExtensionInterface<Type>`.
#define MOTE_ENGINE(Type, name)                                                                    \
    ([] {                                                                                          \
        static const auto engine_function =                                                        \
            reinterpret_cast<GDExtensionInterface##Type>(find_engine_function(#name));             \
        return engine_function;                                                                    \
    }())

/// Returns the StringName for a string literal.
[[nodiscard]] GDExtensionStringNamePtr string_name(const char* literal);
void print_error(const std::string& message);

/// One of Godot's types that are nothing but numbers, laid out as in a single-precision build.
template <GDExtensionVariantType Type, class Number, std::size_t Count>
struct Plain : std::array<Number, Count> {
    static constexpr GDExtensionVariantType type = Type;
};
using Vector2i = Plain<GDEXTENSION_VARIANT_TYPE_VECTOR2I, std::int32_t, 2>;
using Vector3 = Plain<GDEXTENSION_VARIANT_TYPE_VECTOR3, float, 3>;
using Rect2 = Plain<GDEXTENSION_VARIANT_TYPE_RECT2, float, 4>;
using Aabb = Plain<GDEXTENSION_VARIANT_TYPE_AABB, float, 6>;
using Color = Plain<GDEXTENSION_VARIANT_TYPE_COLOR, float, 4>;
/// The rows of the basis, and then the origin.
using Transform3D = Plain<GDEXTENSION_VARIANT_TYPE_TRANSFORM3D, float, 12>;
using Projection = Plain<GDEXTENSION_VARIANT_TYPE_PROJECTION, float, 16>;
using Rid = Plain<GDEXTENSION_VARIANT_TYPE_RID, std::uint64_t, 1>;

/// Owns a Godot Variant. Methods are called by name, so the add-on depends on no generated
/// bindings. Every `const char*` that names a method, a property or a class must be a literal.
class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) : Variant(copy_of(&other)) {}
    Variant(Variant&& other) noexcept { std::swap(storage_, other.storage_); }
    Variant& operator=(Variant other) noexcept {
        std::swap(storage_, other.storage_);
        return *this;
    }
    ~Variant();

    // NOLINTBEGIN(google-explicit-constructor): arguments convert, as they do in GDScript.
    Variant(bool value) { set_from(GDEXTENSION_VARIANT_TYPE_BOOL, &value); }
    Variant(std::integral auto value) {
        auto wide = static_cast<std::int64_t>(value);
        set_from(GDEXTENSION_VARIANT_TYPE_INT, &wide);
    }
    Variant(std::floating_point auto value) {
        double wide = value;
        set_from(GDEXTENSION_VARIANT_TYPE_FLOAT, &wide);
    }
    template <GDExtensionVariantType Type, class Number, std::size_t Count>
    Variant(Plain<Type, Number, Count> value) {
        set_from(Type, &value);
    }
    Variant(const char* text);
    Variant(const std::string& text) : Variant(text.c_str()) {}
    // NOLINTEND(google-explicit-constructor)

    [[nodiscard]] static Variant copy_of(GDExtensionConstVariantPtr other);
    [[nodiscard]] static Variant object(GDExtensionObjectPtr pointer);
    [[nodiscard]] static Variant singleton(const char* name);
    /// Creates an object of one of the engine's classes, with some of its properties set.
    using Fields = std::initializer_list<std::pair<const char*, Variant>>;
    [[nodiscard]] static Variant instantiate(const char* type, Fields properties = {});
    [[nodiscard]] static Variant dictionary(Fields entries = {});
    [[nodiscard]] static Variant array(std::initializer_list<Variant> items = {});
    [[nodiscard]] static Variant packed_bytes(const void* data, std::size_t size);
    /// Returns a Callable of one argument.
    [[nodiscard]] static Variant callable(std::function<void(const Variant&)> function);

    /// Throws std::invalid_argument if there is no such method, or the arguments do not suit it.
    template <class... Arguments>
    Variant call(const char* method, const Arguments&... arguments) const {
        return call_with(method, {&static_cast<const Variant&>(arguments)...});
    }
    /// Returns a property of an object, or an entry of a dictionary, or else nil.
    [[nodiscard]] Variant operator[](const char* name) const;
    [[nodiscard]] std::vector<Variant> items() const;

    [[nodiscard]] GDExtensionVariantType type() const;
    [[nodiscard]] bool is_nil() const { return type() == GDEXTENSION_VARIANT_TYPE_NIL; }
    /// Numbers convert to one another, and nil is zero. Another wrong type throws.
    template <class T>
    [[nodiscard]] T as() const {
        if constexpr (std::is_same_v<T, std::string>) {
            return text();
        } else if constexpr (std::is_floating_point_v<T>) {
            return static_cast<T>(converted<double>(GDEXTENSION_VARIANT_TYPE_FLOAT));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            return static_cast<T>(converted<std::int64_t>(GDEXTENSION_VARIANT_TYPE_INT));
        } else {
            require_type(T::type);
            return converted<T>(T::type);
        }
    }
    /// Returns the contents of a PackedByteArray, which last as long as it does.
    [[nodiscard]] std::span<const std::uint8_t> bytes() const;

private:
    void set_from(GDExtensionVariantType type, void* value);
    void convert(GDExtensionVariantType type, void* value) const;
    template <class T>
    [[nodiscard]] T converted(GDExtensionVariantType type) const {
        T value{};
        convert(type, &value);
        return value;
    }
    void require_type(GDExtensionVariantType wanted) const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] static Variant empty(GDExtensionVariantType type);
    [[nodiscard]] void* contents() const;
    Variant call_with(const char* method,
                      std::initializer_list<GDExtensionConstVariantPtr> arguments) const;

    /// The engine takes a Variant's own address. Zeros are nil.
    mutable std::array<std::uint64_t, 3> storage_{};
};

} // namespace mote::godot
