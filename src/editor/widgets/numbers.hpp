#pragma once

#include "effect/model/parameter.hpp"

#include <string_view>

namespace mote::editor {

/// The limits of a number field, and how fast a drag changes it.
struct NumberRules {
    Range range;
    Range slider;
    bool whole = false;
    std::string_view unit;

    [[nodiscard]] static NumberRules of(const Parameter& parameter);
};

// Each of these returns whether the value changed. The user drags to change a number, or clicks to
// type one.

bool number_field(const char* id, double& value, const NumberRules& rules, float width);

/// Draws a swatch that opens a colour picker. The picker does not change alpha.
bool color_swatch(glm::dvec4& color, const NumberRules& rules);

/// Draws the fields of a number, a vector or a colour, according to `parameter`.
bool numbers_field(glm::dvec4& value, const Parameter& parameter, const NumberRules& rules,
                   float width);

/// Returns an HDR colour, scaled into the displayable range, as an opaque ImGui colour.
[[nodiscard]] unsigned display_color(const glm::dvec4& linear);

} // namespace mote::editor
