#include "editor/workspace.hpp"

#include "editor/document/edits.hpp"

namespace mote::editor {

Workspace::Workspace(gl::Device& device, Document first, std::optional<std::uint32_t> seed)
    : document(Effect{}), preview(device) {
    replace_document(std::move(first), seed);
}

void Workspace::commit(bool gesture_continues) {
    assign_missing_ids(draft);
    if (draft.camera != document.effect().camera) {
        camera = draft.camera;
    }
    document.change(draft, undo_label);
    if (!gesture_continues) {
        document.end_gesture();
    }
    follow_document();
}

void Workspace::follow_document() {
    draft = document.effect();
    if (find_emitter(draft, selection) == nullptr) {
        selection.clear();
    }
    preview.show(draft, document.folder());
}

void Workspace::replace_document(Document next, std::optional<std::uint32_t> seed) {
    document = std::move(next);
    const Effect& effect = document.effect();
    selection = effect.emitters.empty() ? "" : effect.emitters.front().id;
    renaming = false;
    camera = effect.camera;
    preview.reset(seed);
    follow_document();
}

} // namespace mote::editor
