#include "editor/viewport/framing.hpp"

#include "editor/viewport/orbit.hpp"

#include <algorithm>

namespace mote::editor {

void frame_part(Workspace& workspace, const Address& selection) {
    Box box;
    for (const Sketch& sketch : sketch_effect(workspace.draft, selection.emitter, 1)) {
        if (sketch.subject == selection) {
            box.include(sketch.hold.origin);
            for (const auto& line : sketch.lines) {
                std::ranges::for_each(line, [&](const glm::dvec3& point) { box.include(point); });
            }
        }
    }
    if (selection.module.empty() || box.empty()) {
        const Emitter* emitter = find_emitter(workspace.draft, selection.emitter);
        const std::span<const Emitter> family =
            emitter != nullptr ? std::span{emitter, 1}
                               : std::span<const Emitter>{workspace.draft.emitters};
        const Survey::Findings& findings = workspace.preview.telemetry().whereabouts();
        for_each_emitter(family, [&](const Emitter& member, int /*depth*/) {
            if (const auto found = findings.find(member.id); found != findings.end()) {
                box.include(found->second.centres);
            }
        });
    }
    const Box found = box.empty() ? Box{glm::vec3{0}, glm::vec3{0}} : box;
    const glm::vec3 carried = workspace.preview.transform()[3];
    frame(workspace.view.camera, {found.least + carried, found.most + carried},
          workspace.view.aspect);
}

} // namespace mote::editor
