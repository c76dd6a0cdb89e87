#pragma once

#include "effect/model/value.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace mote {

// The build declares a constant of these types for everything in the built-in modules' headers:
// `module_ids::burst`, `keys::burst::count`, `group_ids::surface` and `group_keys::surface::blend`.

struct ModuleId {
    std::string_view name;
    bool operator==(const ModuleId&) const = default;
};

struct GroupId {
    std::string_view name;
};

/// A parameter that holds a T. A choice is an enum, and one that can be unset is an optional.
template <class T>
struct Key {
    std::string_view name;
};

/// The name of a parameter, as a function takes it: a Key, or a name that was read at run time.
struct KeyName : std::string_view {
    template <class T>
    constexpr KeyName(Key<T> key) : std::string_view(key.name) {}
    constexpr KeyName(std::string_view name) : std::string_view(name) {}
    KeyName(const std::string& name) : std::string_view(name) {}
    [[deprecated("a literal is not checked by the build: use keys:: or "
                 "group_keys::")]] constexpr KeyName(const char* name)
        : std::string_view(name) {}
};

} // namespace mote
