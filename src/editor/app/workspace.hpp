#pragma once

#include "editor/document/document.hpp"
#include "editor/document/emitter_visibility.hpp"
#include "editor/document/keyframe_edits.hpp"
#include "editor/document/preferences.hpp"
#include "editor/files/live_link.hpp"
#include "editor/gizmos/gizmo.hpp"
#include "editor/preview/preview.hpp"
#include "effect/analysis/activity.hpp"

#include <string>

namespace mote::editor {

enum class Tool { Move, Rotate, Scale };
/// The dialogs that can be opened over the panels.
enum class Dialog { Presets, Palette, Help, Variations, Export };

/// How the document is being viewed. None of this is saved or undone.
struct ViewState {
    Camera camera;
    double aspect = 1; ///< The viewport's width over its height.
    Tool tool = Tool::Move;
    bool grid = true;
    bool outlines = true;
    bool colliders = false;
    bool other_sky = false; ///< Swaps the day and night skies.
    bool overdraw = false;
    bool bounds = false;
    bool velocity = false;
    bool endless = false;  ///< Whether playback carries on past the timeline's end.
    bool auto_key = false; ///< Whether a change to a constant value gives it keyframes.
    TestPath path;
    ScalabilityPreview scalability;
    EmitterVisibility visibility;
};

/// The state that the panels share. In each frame they edit `draft` freely, and `commit` then turns
/// any difference into an undo step and updates the preview.
struct Workspace {
    Workspace(gpu::Device& device, Preferences saved_preferences, Document first,
              std::optional<std::uint32_t> seed);

    Document document;
    Effect draft;
    std::string undo_label; ///< What was done to the draft, such as "add drag".
    Preferences preferences;
    Preview preview;
    ViewState view;
    LiveLink live_link;

    Address selection;                    ///< An emitter, one of its listed modules, or the effect.
    std::optional<Address> reveal_target; ///< What the inspector should scroll to.
    bool renaming = false;
    std::optional<Dialog> requested_dialog;

    // These are derived from the document.
    std::vector<Warning> warnings;
    Activities activity;
    StateVisits state_visits;
    double preview_seconds = 1;

    /// Returns the draft's name or, until one is typed, its file's name.
    [[nodiscard]] std::string effect_name() const;
    [[nodiscard]] SceneInputs scene_inputs() const;
    [[nodiscard]] Playhead playhead() const { return {preview.transport.seconds(), state_visits}; }
    [[nodiscard]] ModuleFiles module_policy() const {
        return trusted_ ? ModuleFiles::Run : ModuleFiles::Refuse;
    }
    /// Selects the owner of a field, and reveals the field in the inspector.
    void go_to(const Address& field);

    /// Shows a message in the menu bar for a few seconds.
    void notify(std::string message, bool is_error = false) {
        notice = {std::move(message), is_error};
    }
    struct Notice {
        std::string message;
        bool is_error = false;
        std::optional<double> until;
    } notice;

    /// Gives the draft's keyframed values those that they have at the playhead. See PlayheadValues.
    void show_playhead_values() { playhead_values_.show(draft, playhead()); }
    /// Set `gesture_continues` while a drag or a typed value is unfinished.
    void commit(bool gesture_continues);
    /// Replaces the draft with the document's effect, after the document itself has changed.
    void sync_with_document();
    void replace_document(Document next, std::optional<std::uint32_t> seed = {});

    /// Returns whether the document has module files that the user has not agreed to run.
    [[nodiscard]] bool needs_consent() const { return !trusted_ && !draft.module_files.empty(); }
    void trust_module_files();
    /// Adds a module file to the draft. Choosing a file counts as consent to run it.
    void add_module_file(const std::string& name);

    /// Reloads the files that have changed on disk, and returns whether there were any. The
    /// effect's own file is reloaded only if there are no unsaved edits.
    bool poll_files();
    void reload_document();
    /// Whether the user has yet to choose between their edits and a new version on disk.
    bool in_conflict = false;
    /// Why a file's latest version is not in use.
    Diagnostics file_problems;
    Diagnostics settings_errors;

private:
    [[nodiscard]] bool is_trusted(const Effect& effect) const;
    void place_states();
    bool poll_module_files();
    [[nodiscard]] Result<> reload(const ModuleType& type);

    PlayheadValues playhead_values_;
    bool trusted_ = false;
    std::set<std::string> trusted_sources_; ///< Sources that the user has trusted in this session.
    std::optional<Effect> analysed_;
    std::vector<double> state_changes_; ///< The preview's, as of the last analysis.
    std::string seen_on_disk_;
    std::map<std::string, std::string>
        last_module_source_; ///< The last text that was seen of each module file.
};

} // namespace mote::editor
