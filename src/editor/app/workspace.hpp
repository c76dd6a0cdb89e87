#pragma once

#include "editor/document/document.hpp"
#include "editor/document/emitter_visibility.hpp"
#include "editor/document/keyframe_edits.hpp"
#include "editor/document/preferences.hpp"
#include "editor/document/selection_edits.hpp"
#include "editor/files/live_link.hpp"
#include "editor/gizmos/gizmo.hpp"
#include "editor/preview/comparison.hpp"
#include "editor/preview/preview.hpp"
#include "effect/analysis/activity.hpp"
#include "effect/composition/link_resolver.hpp"

#include <string>

namespace mote::editor {

enum class Tool { Move, Rotate, Scale };
/// The dialogs that can be opened over the panels.
enum class Dialog { Presets, Palette, Help, Variations, Export, Templates, SaveTemplate, Scale };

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
    bool flipbook_frame = false;
    bool endless = false;  ///< Whether playback carries on past the timeline's end.
    bool auto_key = false; ///< Whether a change to a constant value gives it keyframes.
    TestPath path;
    ScalabilityPreview scalability;
    EmitterVisibility visibility;
    /// The groups that were folded, and the links that were opened.
    std::set<std::string> fold_toggled;
};

/// A message that shows in the menu bar for a few seconds.
struct Notice {
    std::string message;
    bool is_error = false;
    std::optional<double> until;
};

/// What the effect is shown beside.
enum class CompareWith { Nothing, Saved, Snapshot };

/// The state that the panels share for one effect. In each frame they edit `draft` freely, and
/// `commit` then turns any difference into an undo step and updates the preview.
struct Workspace {
    Workspace(gpu::Device& device, Preferences& shared_preferences, Notice& notice, Document first,
              std::optional<std::uint32_t> seed, BackgroundLoader* background = nullptr);

    Document document;
    Effect draft;           ///< The document's effect, with its links expanded.
    std::string undo_label; ///< What was done to the draft, such as "add drag".
    Preferences& preferences;
    Preview preview;
    ViewState view;
    LiveLink live_link;

    Address selection;                    ///< An emitter, one of its listed modules, or the effect.
    std::optional<Address> reveal_target; ///< What the inspector should scroll to.
    bool renaming = false;
    std::optional<Dialog> requested_dialog;
    std::vector<std::filesystem::path> dropped_assets; ///< Files whose use is yet to be asked.

    CompareWith compare_with = CompareWith::Nothing;
    std::optional<Effect> snapshot;
    std::optional<Comparison> comparison;

    // These are derived from the document.
    Effect playable; ///< The draft, flattened.
    std::vector<Warning> link_errors;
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

    void notify(std::string message, bool is_error = false) {
        notice_ = {std::move(message), is_error};
    }

    /// Returns the selected emitters in the tree's order. The inspector shows `selection`.
    [[nodiscard]] EmitterIds selected_emitters() const;
    [[nodiscard]] bool is_selected(const std::string& id) const;
    /// Returns the emitters that go with one that is dragged.
    [[nodiscard]] EmitterIds dragged_with(const std::string& id) const;
    /// The inspector shows the first.
    void select(const EmitterIds& ids);
    /// Selects an emitter alone, or else adds it or the range up to it to the selection.
    void click_on(const std::string& id, bool toggles, bool extends);
    [[nodiscard]] bool is_folded(const Emitter& group) const;
    /// Returns the emitters that are not in a folded group.
    [[nodiscard]] EmitterIds listed_emitters() const;

    /// Pastes into the draft, or says why it cannot. See `paste_part`.
    void paste(std::string_view text, const Address& destination, bool as_child);
    /// Adds a link to the draft, and selects it.
    void link(const std::filesystem::path& file, const InsertionPoint& where,
              const glm::dvec3& position = glm::dvec3{0});
    /// Returns whether a file is the source of one of the effect's links, at any depth.
    [[nodiscard]] bool links_to(const std::filesystem::path& file) const {
        LinkResolver resolver{document.folder()};
        static_cast<void>(resolver.expand(document.effect()));
        return resolver.has_read(file);
    }
    /// Returns a version of the effect as it would play.
    [[nodiscard]] Effect flattened(Effect version) {
        return links_.resolve(std::move(version)).effect;
    }

    /// Gives the draft's keyframed values those that they have at the playhead. See PlayheadValues.
    void show_playhead_values() { playhead_values_.show(draft, playhead()); }
    /// Set `gesture_continues` while a drag or a typed value is unfinished.
    void commit(bool gesture_continues);
    /// Replaces the draft with the document's effect, after the document itself has changed.
    void sync_with_document();
    /// Call once a frame. See `Preview::advance`.
    void advance(double seconds, double time_budget);
    [[nodiscard]] bool is_idle() const {
        return preview.is_idle() && (!comparison || comparison->is_idle());
    }
    [[nodiscard]] bool needs_frame() const {
        return preview.needs_frame() || (comparison && comparison->needs_frame());
    }
    /// Call this when another tab is selected.
    void leave();

    /// Returns whether the document has module files that the user has not agreed to run.
    [[nodiscard]] bool needs_consent() const { return !trusted_ && !playable.module_files.empty(); }
    void trust_module_files();
    /// Adds a module file to the draft. Choosing a file counts as consent to run it.
    void add_module_file(const std::string& name);

    /// Reloads the files that have changed on disk, and returns whether there were any. The
    /// effect's own file is reloaded only if there are no unsaved edits.
    bool poll_files();
    /// The same for the sources of links, which a live link's bundle also follows.
    bool poll_links();
    /// Shows how a live link's export has ended. Returns whether to call it again soon.
    bool report_live_link();
    void reload_document();
    /// Whether the user has yet to choose between their edits and a new version on disk.
    bool in_conflict = false;
    /// Why a file's latest version is not in use.
    Diagnostics file_problems;

private:
    [[nodiscard]] bool is_trusted(const Effect& effect) const;
    void analyse();
    void update_comparison();
    void place_states();
    bool poll_module_files();
    /// Returns nothing while the new version is being compiled.
    [[nodiscard]] std::optional<Result<>> reload(const ModuleType& type);

    Notice& notice_;
    std::string selected_with_; ///< The selection that `also_selected_` goes with.
    std::set<std::string> also_selected_;
    LinkResolver links_{{}};
    std::filesystem::path links_file_; ///< The file or folder that the resolver is for.
    Effect expanded_;                  ///< The draft before this frame's edits.
    std::optional<Effect> compared_;
    Effect compared_playable_;
    bool compared_is_trusted_ = false;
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
