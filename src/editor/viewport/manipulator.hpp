#pragma once

#include "editor/viewport/handles.hpp"

namespace mote::editor {

/// The viewport's outlines and handles, and what the pointer does with them.
class Manipulator {
public:
    explicit Manipulator(Workspace& workspace) : workspace_(workspace) {}

    /// Draws them, and acts on the pointer over the last item. Gives whether it has taken the drag.
    bool run(const Projector& projector);
    /// Selects what is outlined under the pointer, if anything is.
    bool select_outlined(const Projector& projector);

private:
    struct Drag {
        Handle handle;
        Effect before;
        glm::vec2 from;
    };

    [[nodiscard]] std::vector<Handle> handles(const Projector& projector);
    void paint_sketch(const Sketch& sketch, const Projector& projector) const;
    void continue_drag();

    Workspace& workspace_;
    std::vector<Sketch> sketches_;
    std::optional<Drag> drag_;
    std::size_t sketch_of_module_ = 0; ///< Which one has the handles, where a module has several.
    std::optional<Grip> point_;        ///< The point that has them instead.
    Address selection_;                ///< What those two are of.
};

} // namespace mote::editor
