#pragma once

#include "editor/document/document.hpp"
#include "editor/document/trust.hpp"
#include "editor/viewport/preview.hpp"

#include <string>

namespace mote::editor {

/// What the panels share. In each frame they change `draft` as they please, and `commit` then makes
/// an undo step of whatever differs and shows it.
struct Workspace {
    Workspace(gl::Device& device, Document first, std::optional<std::uint32_t> seed);

    Document document;
    Effect draft;
    std::string undo_label; ///< What was done to the draft, such as "add drag".

    // How the document is being looked at. None of this is saved, or undone.
    Preview preview;
    std::string selection; ///< An emitter's id, or empty for the effect itself.
    bool renaming = false;
    Camera camera;
    bool show_grid = true;
    bool show_colliders = false;
    bool other_sky = false; ///< Day for an effect of the night, and night for one of the day.
    [[nodiscard]] Staging staging() const;

    /// `gesture_continues` while a drag or a typed value is unfinished.
    void commit(bool gesture_continues);
    /// Drops the draft, after the document itself has changed.
    void follow_document();
    void replace_document(Document next, std::optional<std::uint32_t> seed = {});

    /// Whether the document has module files that the user has not agreed to run.
    [[nodiscard]] bool needs_consent() const { return !trusted_ && !draft.module_files.empty(); }
    void trust_module_files();
    /// Adds it to the draft. Choosing a file is consent to run it.
    void add_module_file(const std::string& name);
    /// Takes up assets and module files that have changed on disk. `now` is in seconds.
    void follow_files(double now);
    /// Why a module file's latest version is not in use.
    Diagnostics module_problems;

private:
    [[nodiscard]] Result<> reload(const ModuleType& type);

    bool trusted_ = false;
    double files_checked_at_ = 0;
    std::map<std::string, std::string> tried_; ///< The last text that was seen of each module file.
};

} // namespace mote::editor
