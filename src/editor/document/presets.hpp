#pragma once

#include "core/image.hpp"
#include "effect/effect.hpp"

#include <span>
#include <string_view>

namespace mote::editor {

/// One of the effects under presets/, which the program carries.
struct Preset {
    std::string_view file;
    Effect effect;
};

[[nodiscard]] std::span<const Preset> presets();

/// As scripts/gallery rendered it.
[[nodiscard]] Result<Image> thumbnail_of(const Preset& preset);

/// What plays when the editor opens without a file.
[[nodiscard]] const Preset& welcome_preset();

} // namespace mote::editor
