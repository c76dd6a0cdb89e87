#pragma once

#include "effect/model/module.hpp"

#include <optional>

namespace mote {

/// Returns the number of a renderer's sort group, whether or not its blend mode can use one.
[[nodiscard]] inline const Quantity* requested_sort_group(const Module& renderer) {
    constexpr auto key = group_keys::sorting::sort_group;
    return renderer.type->has_key(key) ? renderer.get(key) : nullptr;
}

/// One draw has one blend function, which serves the additive, alpha and premultiplied modes.
[[nodiscard]] inline std::optional<int> sort_group_of(const Module& renderer) {
    const Quantity* group = requested_sort_group(renderer);
    const auto blend = blend_mode_of(renderer);
    const bool shares_draw = blend == BlendMode::Additive || blend == BlendMode::Alpha ||
                             blend == BlendMode::Premultiplied;
    return group != nullptr && shares_draw ? std::optional{static_cast<int>(group->base.x)}
                                           : std::nullopt;
}

} // namespace mote
