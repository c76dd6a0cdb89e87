#include "assets/builtin/builtins.hpp"

#include "core/names.hpp"

#include <map>

namespace mote {
namespace {

/// Maps each asset's name to the path of its first file.
std::map<std::string, std::string_view> index_builtins(const BuiltinFolder& folder) {
    std::map<std::string, std::string_view> paths;
    for (const EmbeddedFile& file : folder.files()) {
        if (const auto name = folder.name_of(file.path)) {
            paths.try_emplace(*name, file.path);
        }
    }
    return paths;
}

} // namespace

std::optional<std::string> BuiltinFolder::name_of(std::string_view path) const {
    if (!path.starts_with(prefix)) {
        return {};
    }
    path.remove_prefix(prefix.size());
    return std::string{builtin_prefix}.append(path.substr(0, path.find_first_of("./")));
}

std::vector<std::string> BuiltinFolder::names() const {
    std::vector<std::string> all;
    for (const auto& [name, path] : index_builtins(*this)) {
        all.push_back(name);
    }
    return all;
}

Result<std::string> BuiltinFolder::path_of(const std::string& name) const {
    const auto paths = index_builtins(*this);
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
