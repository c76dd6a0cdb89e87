#pragma once

#include "core/result.hpp"
#include "editor/document/edits.hpp"

#include <span>

namespace mote::editor {

/// Emitters to start from. A template is an effect file, whose emitters are all added.
struct EmitterTemplate {
    std::string name;
    std::string text;
    std::filesystem::path file; ///< Empty for a built-in one.
    std::string_view picture;   ///< A JPEG file's bytes, for a built-in one.
};

[[nodiscard]] std::span<const EmitterTemplate> built_in_templates();

/// Returns the folder of the artist's own templates.
[[nodiscard]] std::filesystem::path template_folder();
/// Returns the templates in a folder, by name. One that is damaged says so when it is used.
[[nodiscard]] std::vector<EmitterTemplate> templates_in(const std::filesystem::path& folder);

/// Saves some of the emitters of an effect in `effect_folder` as a template. It does not replace
/// one of the same name.
[[nodiscard]] Result<> save_template(const Effect& effect,
                                     const std::filesystem::path& effect_folder,
                                     const std::vector<std::string>& ids, const std::string& name,
                                     const std::filesystem::path& folder);

/// Adds a template's emitters at the top level, or to a group. Returns the last one.
[[nodiscard]] Result<Address> add_template(Effect& effect,
                                           const std::filesystem::path& effect_folder,
                                           const EmitterTemplate& chosen, const std::string& group);

} // namespace mote::editor
