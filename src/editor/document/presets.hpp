#pragma once

#include "core/image.hpp"
#include "effect/model/effect.hpp"

#include <span>
#include <string_view>

namespace mote::editor {

/// One of the effects under presets/, which are embedded in the program.
struct Preset {
    std::string_view file;
    Effect effect;
};

[[nodiscard]] std::span<const Preset> presets();

/// A line of presets/categories.txt, which is a title, a colon and the names of its presets.
struct PresetCategory {
    std::string title;
    std::vector<const Preset*> presets;
};

[[nodiscard]] std::span<const PresetCategory> preset_categories();

/// Returns the thumbnail that scripts/gallery rendered.
[[nodiscard]] Result<Image> thumbnail_of(const Preset& preset);

/// Returns the preset that plays when the editor opens without a file.
[[nodiscard]] const Preset& welcome_preset();

} // namespace mote::editor
