#pragma once

#include "editor/app/workspace.hpp"

namespace mote::editor {

/// An entry of the Problems list, and what a click on it does.
struct Problem : Warning {
    enum class Action { GoToField, Frame, Unmute, SeekFirstSpawn };

    Action action = Action::GoToField;
};

/// Returns everything that is wrong with the document or its playback, the most severe first.
[[nodiscard]] std::vector<Problem> problems_in(const Workspace& workspace);

/// Returns why the viewport shows no particles, if it shows none and that needs explaining.
[[nodiscard]] std::optional<Problem> why_empty(const Workspace& workspace);

/// Runs the problem's action, which usually reveals the field that fixes it.
void go_to_problem(const Problem& problem, Workspace& workspace);

/// Returns a sentence such as "sparks: its rate is zero."
[[nodiscard]] std::string headline(const Warning& problem, const Effect& effect);

} // namespace mote::editor
