#pragma once

#include "editor/workspace.hpp"

namespace mote::editor {

/// Something to tell the user, and what a click on it does.
struct Problem : Doubt {
    enum class Action { GoToField, Frame, Unmute, SeekFirstBirths };

    Action action = Action::GoToField;
};

/// All that is wrong with the document or with how it plays, the gravest first.
[[nodiscard]] std::vector<Problem> problems_in(const Workspace& workspace);

/// Why the viewport shows no particles, if it shows none and that needs explaining.
[[nodiscard]] std::optional<Problem> why_empty(const Workspace& workspace);

/// Takes the user to where it can be mended.
void attend_to(const Problem& problem, Workspace& workspace);

/// Such as "sparks: its rate is zero."
[[nodiscard]] std::string headline(const Doubt& problem, const Effect& effect);

} // namespace mote::editor
