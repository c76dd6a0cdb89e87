#pragma once

#include "editor/workspace.hpp"

namespace mote::editor {

/// All that is wrong with the document or with how it plays, the gravest first.
[[nodiscard]] std::vector<Doubt> problems_in(const Workspace& workspace);

/// Why the viewport shows no particles, if it shows none and that needs explaining.
[[nodiscard]] std::optional<Doubt> why_empty(const Workspace& workspace);

/// Takes the user to where it can be mended.
void attend_to(const Doubt& problem, Workspace& workspace);

/// Such as "sparks: its rate is zero."
[[nodiscard]] std::string headline(const Doubt& problem, const Effect& effect);

} // namespace mote::editor
