#pragma once

#include "editor/viewport/handling.hpp"
#include "editor/viewport/projector.hpp"
#include "editor/workspace.hpp"

namespace mote::editor {

/// Something on the screen that changes the effect as it is dragged.
struct Handle {
    enum class Look { Arrow, Knob, Ring, Patch, Dot };

    std::string name;
    Look look;
    std::vector<glm::vec2> points;
    ImU32 color;
    Address field; ///< The chief one that it changes.
    /// Takes the effect as it was when the drag began. Steps of zero do not snap.
    std::function<void(Effect&, glm::vec2 from, glm::vec2 to, const Preferences& steps)> drag;
    std::optional<Grip> grip;

    [[nodiscard]] float distance_to(glm::vec2 point) const;
    void paint(bool lit) const;
};

/// The tool's handles for whatever of `hold` can be changed by hand.
[[nodiscard]] std::vector<Handle> handles_of(Tool tool, const Hold& hold, const Effect& effect,
                                             const Projector& projector);
[[nodiscard]] std::optional<Handle> handle_of(const Grip& grip, ImU32 color, const Effect& effect,
                                              const Projector& projector);

} // namespace mote::editor
