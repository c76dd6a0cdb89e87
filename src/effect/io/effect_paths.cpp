#include "effect/io/effect_paths.hpp"

#include "core/paths.hpp"
#include "effect/io/effect_file.hpp"

#include <fmt/format.h>

namespace mote {

namespace fs = std::filesystem;

Result<fs::path> find_effect_file(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_directory(path, ignored)) {
        return path;
    }
    if (!fs::exists(path / bundle_definition, ignored)) {
        return fail({.file = to_utf8(path),
                     .cause = fmt::format("this folder has no {}, so it is not a bundle",
                                          bundle_definition),
                     .hint = "Name an effect's file, or a folder that a bundle was exported to"});
    }
    return path / bundle_definition;
}

std::string name_of(const Effect& effect, const fs::path& file) {
    if (effect.name != untitled_name || file.empty()) {
        return effect.name;
    }
    const fs::path folder = file.lexically_normal().parent_path().filename();
    return to_utf8(file.filename() == bundle_definition && !folder.empty() && folder != ".."
                       ? folder
                       : file.stem());
}

} // namespace mote
