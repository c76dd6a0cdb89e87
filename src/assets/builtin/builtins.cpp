#include "assets/builtin/builtins.hpp"

#include "core/names.hpp"

#include <map>

namespace mote {
namespace {

/// Maps each asset's name to the path of its first file.
std::map<std::string, std::string_view> index_builtins(EmbeddedFiles files,
                                                       std::string_view prefix) {
    std::map<std::string, std::string_view> paths;
    for (const EmbeddedFile& file : files) {
        if (file.path.starts_with(prefix)) {
            const std::string_view relative = file.path.substr(prefix.size());
            const std::string_view stem = relative.substr(0, relative.find_first_of("./"));
            paths.try_emplace(std::string{builtin_prefix}.append(stem), file.path);
        }
    }
    return paths;
}

} // namespace

std::vector<std::string> BuiltinFolder::names() const {
    std::vector<std::string> all;
    for (const auto& [name, path] : index_builtins(files(), prefix)) {
        all.push_back(name);
    }
    return all;
}

Result<std::string> BuiltinFolder::path_of(const std::string& name) const {
    const auto paths = index_builtins(files(), prefix);
    if (const auto found = paths.find(name); found != paths.end()) {
        return std::string{found->second};
    }
    return fail({.file = name,
                 .cause = std::string{"Mote has no such "}.append(kind),
                 .hint = suggest_name(name, names())});
}

Result<std::string> read_builtin_file(const std::string& path) {
    if (const auto bytes = find_embedded(embedded_assets(), path)) {
        return std::string{*bytes};
    }
    return fail({.file = path, .cause = "Mote has no such built-in file"});
}

} // namespace mote
