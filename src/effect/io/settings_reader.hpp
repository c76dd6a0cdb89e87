#pragma once

#include "effect/io/json/values.hpp"
#include "effect/model/settings.hpp"

namespace mote {

/// Reads settings that are among the keys of another part, and returns `other_keys` with theirs.
template <class Owner>
[[nodiscard]] std::vector<std::string>
read_inline_settings(const json::Node& node, Owner& owner,
                     const std::vector<std::string>& other_keys = {}) {
    const Settings<Owner>& settings = settings_of(owner);
    settings.set(owner, json::read_values(node, settings.parameters));
    return json::with_names(other_keys, settings.parameters);
}

/// Reads the settings of `owner`, and reports any key that is neither a setting nor in
/// `other_keys`.
template <class Owner>
void read_settings(const json::Node& node, Owner& owner,
                   const std::vector<std::string>& other_keys) {
    node.allow_only(read_inline_settings(node, owner, other_keys));
}

} // namespace mote
