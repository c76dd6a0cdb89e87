#pragma once

#include "editor/widgets/file_dialog.hpp"
#include "effect/settings.hpp"

#include <filesystem>
#include <span>
#include <string>

namespace mote::editor {

/// Rows of fields, made from parameters' declarations.
class ParameterForm {
public:
    /// Asset paths are relative to `folder`. `undo_label` is set to describe an edit.
    ParameterForm(std::filesystem::path folder, FileDialog& dialog, std::string& undo_label)
        : folder_(std::move(folder)), dialog_(dialog), undo_label_(undo_label) {}

    void edit(std::span<const Parameter> parameters, std::span<Value> values);
    void edit(Module& module) { edit(module.type->parameters, module.values); }

    template <class Owner>
    void edit_settings(Owner& owner) {
        const Settings<Owner>& settings = settings_of(owner);
        std::vector<Value> values = settings.get(owner);
        edit(settings.parameters, values);
        settings.set(owner, values);
    }

    /// Begins a row with its label, and gives the width that is left for its field.
    static float begin_row(std::string_view label, std::string_view tip);

    void describe_edit(std::string label) { undo_label_ = std::move(label); }

private:
    void row(const Parameter& parameter, Value& value);
    void field(const Parameter& parameter, Value& value, float width);
    void asset_field(Value& value, float width);

    std::filesystem::path folder_;
    FileDialog& dialog_;
    std::string& undo_label_;
};

} // namespace mote::editor
