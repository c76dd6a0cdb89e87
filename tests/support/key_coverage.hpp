#pragma once

#include "effect/model/effect.hpp"

#include <set>
#include <string>
#include <string_view>

namespace mote::test {

// Each suite lists the keys that its tests set, and the `keys` suite reports those in no list.

/// Keys such as "drag.coefficient", and module types such as "drag". A key that modules share
/// goes by its group, as in "surface.blend".
using Keys = std::set<std::string>;

/// An effect of this name sets keys without a test of what they do, so it is not counted.
inline constexpr std::string_view generated_name = "generated";

[[nodiscard]] Keys all_keys();

/// Counts the module types of an effect that a test plays, and the keys that are not at their
/// defaults.
void count_keys_of(const Effect& effect);
/// Counts the settings of one export target that are not at their defaults.
void count_export_keys_of(const Effect& effect, std::string_view target);

/// Returns the keys that the last run of a suite counted.
[[nodiscard]] Keys keys_counted_by(std::string_view suite);

} // namespace mote::test
