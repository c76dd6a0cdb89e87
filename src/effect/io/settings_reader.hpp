#pragma once

#include "effect/io/json/values.hpp"
#include "effect/model/settings.hpp"

namespace mote {

/// Reads the settings of `owner`, and reports any key that is neither a setting nor in
/// `other_keys`.
template <class Owner>
void read_settings(const json::Node& node, Owner& owner,
                   const std::vector<std::string>& other_keys) {
    const Settings<Owner>& settings = settings_of(owner);
    settings.set(owner, json::read_values(node, settings.parameters));
    node.allow_only(json::with_names(other_keys, settings.parameters));
}

} // namespace mote
