#pragma once

#include "editor/widgets/curve_editor.hpp"
#include "editor/widgets/drafts.hpp"
#include "editor/widgets/file_dialog.hpp"
#include "editor/widgets/painter.hpp"
#include "effect/address.hpp"
#include "effect/settings.hpp"

#include <filesystem>
#include <span>
#include <string>

namespace mote::editor {

/// What a form remembers from frame to frame.
struct FormState {
    FileDialog dialog;
    Drafts drafts;
    CurveStates curves;
    std::set<std::string> folded{"inherit", "simulation"};

    /// Unfolds and scrolls to a field or a module, or to a section whose key is the parameter.
    void seek(Address address);
    std::optional<Address> sought;
    double sought_at = 0;
    int frames_to_scroll = 0;
};

/// Whether an emitter's setting is one of those that few need, which have a section at the end.
[[nodiscard]] bool is_simulation_setting(std::string_view name);

/// Rows of fields, made from parameters' declarations, for the values of one emitter or effect.
class ParameterForm {
public:
    /// Asset paths are relative to `folder`. `undo_label` is set to describe an edit.
    ParameterForm(Effect& effect, std::string emitter_id, std::filesystem::path folder,
                  FormState& state, std::string& undo_label)
        : emitter(std::move(emitter_id)), effect_(effect), folder_(std::move(folder)),
          state_(state), undo_label_(undo_label) {}

    const std::string emitter; ///< Whose values they are. Empty for the effect's.

    using Filter = std::function<bool(const Parameter&)>;
    /// Leaves out those that do not matter.
    void edit(Module& module, const Filter& wanted = {});
    void edit_one(const Parameter& parameter, Value& value);

    template <class Owner>
    void edit_settings(Owner& owner, const Filter& wanted = {}) {
        const Settings<Owner>& settings = settings_of(owner);
        std::vector<Value> values = settings.get(owner);
        edit(settings.parameters, values, wanted);
        settings.set(owner, values);
    }

    /// A heading that folds. Gives whether it is open.
    bool section(std::string_view title, std::string_view key);
    /// Gives whether the module is open.
    bool fold_button(const Address& module);
    /// Scrolls to an area and flashes it, if that address is being sought.
    void show_if_sought(const Address& address, const Area& area);

    /// Begins a row with its label, and gives the width that is left for its field.
    static float begin_row(std::string_view label, std::string_view tip);

    /// A dialog that opens if `open` is set. Gives the chosen file's path from the effect's folder.
    [[nodiscard]] std::optional<std::string> pick_file(bool open, std::string title,
                                                       std::vector<std::string> extensions);

    void describe_edit(std::string label) { undo_label_ = std::move(label); }
    [[nodiscard]] const Effect& effect() const { return effect_; }
    [[nodiscard]] Drafts& drafts() { return state_.drafts; }
    [[nodiscard]] bool in_child() const { return find_parent(effect_, emitter) != nullptr; }

private:
    void edit(std::span<const Parameter> parameters, std::span<Value> values, const Filter& wanted);
    bool fold(const std::string& key, bool clicked, bool holds_sought);
    void row(const Parameter& parameter, Value& value);
    void row_menu(const Parameter& parameter, Value& value);
    void field(const Parameter& parameter, Value& value, float width);
    void quantity_field(const Parameter& parameter, Quantity& quantity, float width);
    void asset_field(const Parameter& parameter, Value& value, float width);
    [[nodiscard]] const char* axis_of(const Parameter& parameter, const Quantity& quantity) const;

    Effect& effect_;
    std::string module_; ///< The id of the one that is being edited.
    std::filesystem::path folder_;
    FormState& state_;
    std::string& undo_label_;
};

} // namespace mote::editor
