#pragma once

#include "editor/widgets/drafts.hpp"
#include "editor/widgets/file_dialog.hpp"
#include "effect/settings.hpp"

#include <filesystem>
#include <span>
#include <string>

namespace mote::editor {

/// What a form remembers from frame to frame.
struct FormState {
    FileDialog dialog;
    Drafts drafts;
};

/// Rows of fields, made from parameters' declarations, for the values of one effect.
class ParameterForm {
public:
    /// Asset paths are relative to `folder`. `undo_label` is set to describe an edit.
    ParameterForm(const Effect& effect, std::filesystem::path folder, FormState& state,
                  std::string& undo_label)
        : effect_(effect), folder_(std::move(folder)), state_(state), undo_label_(undo_label) {}

    /// Leaves out those that do not matter.
    void edit(std::span<const Parameter> parameters, std::span<Value> values);
    void edit(Module& module) { edit(module.type->parameters, module.values); }
    void edit_one(const Parameter& parameter, Value& value);

    template <class Owner>
    void edit_settings(Owner& owner) {
        const Settings<Owner>& settings = settings_of(owner);
        std::vector<Value> values = settings.get(owner);
        edit(settings.parameters, values);
        settings.set(owner, values);
    }

    /// Begins a row with its label, and gives the width that is left for its field.
    static float begin_row(std::string_view label, std::string_view tip);

    /// A dialog that opens if `open` is set. Gives the chosen file's path from the effect's folder.
    [[nodiscard]] std::optional<std::string> pick_file(bool open, std::string title,
                                                       std::vector<std::string> extensions);

    void describe_edit(std::string label) { undo_label_ = std::move(label); }
    [[nodiscard]] const Effect& effect() const { return effect_; }
    [[nodiscard]] Drafts& drafts() { return state_.drafts; }

    bool in_child = false; ///< Whether the values are a child emitter's.

private:
    void row(const Parameter& parameter, Value& value);
    void field(const Parameter& parameter, Value& value, float width);
    void quantity_field(const Parameter& parameter, Quantity& quantity, float width);
    void asset_field(const Parameter& parameter, Value& value, float width);
    [[nodiscard]] const char* axis_of(const Parameter& parameter, const Quantity& quantity) const;

    const Effect& effect_;
    std::filesystem::path folder_;
    FormState& state_;
    std::string& undo_label_;
};

} // namespace mote::editor
