#pragma once

#include "editor/document/preferences.hpp"
#include "editor/widgets/curve_editor.hpp"
#include "editor/widgets/file_dialog.hpp"
#include "editor/widgets/painter.hpp"
#include "editor/widgets/validated_text_fields.hpp"
#include "effect/analysis/schedules.hpp"
#include "effect/model/address.hpp"
#include "effect/model/settings.hpp"

#include <filesystem>
#include <functional>
#include <span>
#include <string>

namespace mote::editor {

struct TextureThumbnail;

/// The state that a form keeps between frames.
struct FormState {
    explicit FormState(std::filesystem::path& dialog_folder) : dialog(dialog_folder) {}

    FileDialog dialog;
    ValidatedTextFields text_fields;
    CurveStates curves;
    std::set<std::string> collapsed{"inherit", "simulation", "scalability"};
    /// The sections within modules that have been shown, and so have had their first state chosen.
    std::set<std::string> seen_sections;

    /// Expands and scrolls to a field or a module, or to a section whose key is given as the
    /// address's parameter.
    void reveal(Address address);
    std::optional<Address> reveal_target;
    double revealed_at = 0;
    int frames_to_scroll = 0;
};

/// Returns whether an emitter's setting is an advanced one, which goes in the Simulation section.
[[nodiscard]] bool is_simulation_setting(std::string_view name);

/// Draws rows of fields, generated from parameter declarations, for the values of one emitter or of
/// the effect.
class ParameterForm {
public:
    /// Asset paths are relative to `folder`. `undo_label` is set to describe an edit.
    ParameterForm(Effect& effect, std::string emitter_id, std::filesystem::path folder,
                  FormState& state, std::string& undo_label)
        : emitter(std::move(emitter_id)), effect_(effect), folder_(std::move(folder)),
          state_(state), undo_label_(undo_label) {}

    const std::string emitter; ///< The id of the emitter that is edited. Empty for the effect.
    /// This may be empty, or return null.
    std::function<const TextureThumbnail*(const std::string& texture)> thumbnail_of;
    /// Returns the effect's character, for the names of its bones and clips. It may be empty too.
    std::function<std::shared_ptr<const Character>()> character;
    Playhead playhead; ///< Where keyframes are set.

    // Each of these may be empty too.
    std::vector<Favourite>* favourites = nullptr;
    std::function<void(const std::string&)> notify_error;
    /// Returns whether a field has another value in another selected emitter.
    std::function<bool(const Address&)> differs;
    /// Removes a link's override of a field.
    std::function<void(const Address&)> revert;
    std::function<void()> more_menu_items; ///< Draws the first items of each field's menu.

    using Filter = std::function<bool(const Parameter&)>;
    /// Draws a module's parameters, except those that currently have no effect. Those that
    /// name a section are grouped under headings that fold.
    void edit(Module& module, const Filter& filter = {});
    void edit_one(const Parameter& parameter, Value& value);

    /// `part` is the `module` of the addresses of the settings, if they have one.
    template <class Owner>
    void edit_settings(Owner& owner, const Filter& filter = {}, const std::string& part = "") {
        const Settings<Owner>& settings = settings_of(owner);
        std::vector<Value> values = settings.get(owner);
        module_ = part;
        edit(settings.parameters, values, filter);
        module_.clear();
        settings.set(owner, values);
    }
    /// Draws the state and section of an emitter or a sound cue, if the effect has any states.
    void edit_schedule(Scheduled& schedule, const std::string& part = "");

    /// Draws a collapsible heading, and returns whether it is expanded.
    bool section(std::string_view title, std::string_view key);
    /// Draws a module's collapse button, and returns whether the module is expanded.
    bool collapse_button(const Address& module);
    /// Scrolls to an area and flashes it, if `address` is the one to reveal.
    void reveal_if_target(const Address& address, const Rect& area);

    /// Begins a row with its label, and returns the width that is left for its field.
    static float begin_row(std::string_view label, std::string_view tip);

    /// Draws a file dialog, which opens if `open` is set. Returns the chosen file's path relative
    /// to the effect's folder.
    [[nodiscard]] std::optional<std::string> pick_file(bool open, std::string title,
                                                       std::vector<std::string> extensions);

    /// Makes the last item a drop target for the library's files that have one of the extensions.
    [[nodiscard]] std::optional<std::string>
    accept_file(const std::vector<std::string>& extensions) const;

    void describe_edit(std::string label) { undo_label_ = std::move(label); }
    [[nodiscard]] const Effect& effect() const { return effect_; }
    [[nodiscard]] ValidatedTextFields& text_fields() { return state_.text_fields; }
    [[nodiscard]] bool in_child() const { return find_parent_emitter(effect_, emitter) != nullptr; }

private:
    void edit(std::span<const Parameter> parameters, std::span<Value> values, const Filter& filter);
    bool update_collapsed(const std::string& key, bool clicked, bool contains_target);
    /// Draws the heading of a section within a module, and returns whether it is expanded.
    bool module_section(const Module& module, const std::string& title);
    void row(const Parameter& parameter, Value& value);
    void row_menu(const Parameter& parameter, Value& value);
    void value_marker(const Parameter& parameter, Value& value);
    void clipboard_items(const Parameter& parameter, Value& value);
    void favourite_items(const Parameter& parameter, Value& value);
    void field(const Parameter& parameter, Value& value, float width);
    void quantity_field(const Parameter& parameter, Quantity& quantity, float width);
    void asset_field(const Parameter& parameter, Value& value, float width);
    void name_field(const Parameter& parameter, Value& value, float width);
    [[nodiscard]] std::vector<std::string> known_names(ValueType type) const;
    void keyframe_button(Quantity& quantity);
    void keyframe_menu_item(Quantity& quantity, const Parameter& parameter);
    [[nodiscard]] const char* axis_of(const Parameter& parameter, const Quantity& quantity) const;

    Effect& effect_;
    std::string module_; ///< The id of the module that is being edited.
    std::filesystem::path folder_;
    FormState& state_;
    std::string& undo_label_;
};

} // namespace mote::editor
