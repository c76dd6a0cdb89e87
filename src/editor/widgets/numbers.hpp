#pragma once

#include "effect/parameter.hpp"

#include <string_view>

namespace mote::editor {

/// What a number may be, and how a drag moves it.
struct NumberRules {
    Range range;
    Range slider;
    bool whole = false;
    std::string_view unit;

    [[nodiscard]] static NumberRules of(const Parameter& parameter);
};

// Each takes `width` and gives whether the value changed. Drag to change, or click to type.

bool number_field(const char* id, double& value, const NumberRules& rules, float width);

/// A square that opens a picker, which leaves the alpha alone.
bool color_swatch(glm::dvec4& color, const NumberRules& rules);

/// A number, a vector or a colour with its picker, as `parameter` has it.
bool numbers_field(glm::dvec4& value, const Parameter& parameter, const NumberRules& rules,
                   float width);

/// The hue of a light, however bright, as an opaque ImGui colour.
[[nodiscard]] unsigned display_color(const glm::dvec4& light);

} // namespace mote::editor
