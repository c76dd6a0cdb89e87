#pragma once

#include "editor/document/document.hpp"
#include "editor/document/mixer.hpp"
#include "editor/document/preferences.hpp"
#include "editor/viewport/preview.hpp"
#include "editor/viewport/sketch.hpp"
#include "effect/activity.hpp"

#include <string>

namespace mote::editor {

enum class Tool { Move, Rotate, Scale };
/// What can be opened over the panels.
enum class Sheet { Presets, Palette, Help, Variations, Export };

/// How the document is being looked at. None of this is saved, or undone.
struct Viewing {
    Camera camera;
    double aspect = 1; ///< Of the viewport.
    Tool tool = Tool::Move;
    bool grid = true;
    bool outlines = true;
    bool colliders = false;
    bool other_sky = false; ///< Day for an effect of the night, and night for one of the day.
    bool overdraw = false;
    bool bounds = false;
    bool velocity = false;
    bool endless = false; ///< Whether playback carries on past the timeline's end.
    TestPath path;
    Mixer mixer;
};

/// What the panels share. In each frame they change `draft` as they please, and `commit` then makes
/// an undo step of whatever differs and shows it.
struct Workspace {
    Workspace(gl::Device& device, Preferences remembered, Document first,
              std::optional<std::uint32_t> seed);

    Document document;
    Effect draft;
    std::string undo_label; ///< What was done to the draft, such as "add drag".
    Preferences preferences;
    Preview preview;
    Viewing view;

    Address selection;             ///< An emitter, one of its listed modules, or the effect.
    std::optional<Address> sought; ///< For the inspector to scroll to.
    bool renaming = false;
    std::optional<Sheet> requested_sheet;

    // Worked out from the document.
    std::vector<Doubt> doubts;
    std::map<std::string, Activity> activity;
    double showing_seconds = 1;

    [[nodiscard]] Staging staging() const;
    [[nodiscard]] ModuleFiles consent() const {
        return trusted_ ? ModuleFiles::Run : ModuleFiles::Refuse;
    }
    /// Selects what holds a field, and brings that into sight.
    void go_to(const Address& field);

    /// Says something in the menu bar for a moment.
    void announce(std::string words, bool bad = false) { notice = {std::move(words), bad}; }
    struct Notice {
        std::string words;
        bool bad = false;
        std::optional<double> until;
    } notice;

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

    /// Takes up the files that have changed on disk, and gives whether any had. The document's own
    /// is taken up only if it has no unsaved edits.
    bool follow_files();
    void reload_document();
    /// Whether the user has yet to choose between their edits and a new version on disk.
    bool in_conflict = false;
    /// Why a file's latest version is not in use.
    Diagnostics file_problems;
    Diagnostics settings_faults;

private:
    [[nodiscard]] bool is_trusted(const Effect& effect) const;
    bool follow_module_files();
    [[nodiscard]] Result<> reload(const ModuleType& type);

    bool trusted_ = false;
    std::set<std::string> agreed_; ///< Sources that were agreed to in this run.
    std::optional<Effect> analysed_;
    std::string seen_on_disk_;
    std::map<std::string, std::string> tried_; ///< The last text that was seen of each module file.
};

} // namespace mote::editor
