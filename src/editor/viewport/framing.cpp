#include "editor/viewport/framing.hpp"

#include "editor/viewport/orbit.hpp"

#include <algorithm>

namespace mote::editor {

void frame_part(Workspace& workspace, const Address& selection) {
    std::optional<Box> box;
    const auto take = [&](const Box& more) { box = more.with(box.value_or(more)); };
    for (const Sketch& sketch : sketch_effect(workspace.draft, selection.emitter, 1)) {
        if (sketch.subject == selection) {
            take({sketch.hold.origin, sketch.hold.origin});
            for (const auto& line : sketch.lines) {
                std::ranges::for_each(line, [&](const glm::dvec3& point) { take({point, point}); });
            }
        }
    }
    if (selection.module.empty() || !box) {
        const Emitter* emitter = find_emitter(workspace.draft, selection.emitter);
        const std::span<const Emitter> family =
            emitter != nullptr ? std::span{emitter, 1}
                               : std::span<const Emitter>{workspace.draft.emitters};
        const Survey::Findings& findings = workspace.preview.telemetry().whereabouts();
        for_each_emitter(family, [&](const Emitter& member, int /*depth*/) {
            if (const auto found = findings.find(member.id);
                found != findings.end() && found->second.centres) {
                take(*found->second.centres);
            }
        });
    }
    const Box found = box.value_or(Box{});
    const glm::dvec3 carried = workspace.preview.transform()[3];
    frame(workspace.view.camera, {found.lowest + carried, found.highest + carried},
          workspace.view.aspect);
}

} // namespace mote::editor
