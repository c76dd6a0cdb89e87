#include "core/file_source.hpp"

#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace mote {
namespace {

namespace fs = std::filesystem;

std::string with_slashes(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return name;
}

std::vector<std::string> names_in(const fs::path& folder) {
    std::vector<std::string> names;
    for (const fs::path& path : list_folder(folder)) {
        names.push_back(to_utf8(path.filename()));
    }
    std::ranges::sort(names);
    return names;
}

/// Resolves a name as Windows would, if no file has exactly that name.
Result<fs::path> find_path(const fs::path& folder, const std::string& name) {
    std::error_code error;
    if (fs::exists(folder / to_path(name), error)) {
        return folder / to_path(name);
    }
    if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; })) {
        return fail(
            {.cause = "the path holds a tab or a line end, which is what JSON makes of \\t or \\n",
             .hint = "Write each backslash twice, or use /"});
    }
    fs::path path = folder;
    for (const fs::path& part : to_path(with_slashes(name))) {
        std::vector<std::string> matches =
            fs::exists(path / part, error) ? std::vector<std::string>{} : names_in(path);
        std::erase_if(matches, [&](const std::string& other) {
            return !equals_ignoring_case(other, to_utf8(part));
        });
        if (matches.size() > 1) {
            return fail(
                {.file = to_utf8(folder / to_path(name)),
                 .cause = fmt::format(R"(this could mean "{}" or "{}")", matches[0], matches[1]),
                 .hint = "Write it in the letter case of one of them"});
        }
        path /= matches.empty() ? part : to_path(matches.front());
    }
    if ((name.find(':') == 1 || name.starts_with("\\\\")) && !to_path(name).has_root_path() &&
        !fs::exists(path, error)) {
        return fail({.file = name,
                     .cause = "this is a place on a Windows drive",
                     .hint = "Put the file beside the effect, and name it from there"});
    }
    return path;
}

/// A file name, split at its run of #.
struct Pattern {
    std::string before;
    std::size_t digits;
    std::string after;
};

std::vector<std::string> list_sequence(const Pattern& pattern, const fs::path& root) {
    const fs::path subfolder = to_path(pattern.before).parent_path();
    const std::string stem = to_utf8(to_path(pattern.before).filename());
    const std::vector<std::string> all =
        names_in(find_path(root, to_utf8(subfolder)).value_or(root / subfolder));
    std::set<std::pair<std::uint64_t, std::string>> found;
    const auto gather = [&](const auto& same) {
        for (const std::string& name : all) {
            if (std::uint64_t number = 0;
                same(std::string_view{name}.substr(0, stem.size()), stem) &&
                name.size() > stem.size()) {
                const auto read =
                    std::from_chars(&name[stem.size()], name.data() + name.size(), number);
                if (read.ec == std::errc{} && same(std::string_view{read.ptr}, pattern.after)) {
                    found.emplace(number, to_utf8(subfolder / to_path(name)));
                }
            }
        }
    };
    gather(std::equal_to<std::string_view>{});
    if (found.empty()) {
        gather(equals_ignoring_case);
    }
    std::vector<std::string> names;
    names.reserve(found.size());
    for (const auto& [number, name] : found) {
        names.push_back(name);
    }
    return names;
}

/// A Reader cannot list files, so this asks it for each number in turn, starting from 0 or 1.
std::vector<std::string> probe_sequence(const Pattern& pattern, const FileSource::Reader& reader) {
    constexpr int max_files = 1 << 16;
    std::vector<std::string> names;
    for (int number = 0; number < max_files; ++number) {
        std::string name =
            fmt::format("{}{:0{}}{}", pattern.before, number, pattern.digits, pattern.after);
        if (reader(name)) {
            names.push_back(std::move(name));
        } else if (number > 0) {
            break;
        }
    }
    return names;
}

} // namespace

Result<fs::path> FileSource::find(const std::string& name) const {
    return reader_ ? to_path(name) : find_path(folder_, name);
}

Result<std::string> FileSource::read(const std::string& name, std::size_t max_bytes) const {
    if (!reader_) {
        return find(name).and_then(
            [&](const fs::path& path) { return read_file(path, max_bytes); });
    }
    Result<std::string> bytes = reader_(name);
    if (!bytes && with_slashes(name) != name) {
        bytes = reader_(with_slashes(name));
    }
    return bytes && bytes->size() > max_bytes ? fail(file_too_large(name, max_bytes))
                                              : std::move(bytes);
}

std::vector<std::string> FileSource::sequence(const std::string& name) const {
    const std::string plain = with_slashes(name);
    const std::size_t start = plain.find('#', plain.rfind('/') + 1);
    if (std::error_code ignored;
        start == std::string::npos ||
        (reader_ ? reader_(name).has_value() : fs::exists(path_of(name), ignored))) {
        return {name};
    }
    const std::size_t end = std::min(name.find_first_not_of('#', start), name.size());
    const Pattern pattern{plain.substr(0, start), end - start, name.substr(end)};
    return reader_ ? probe_sequence(pattern, reader_) : list_sequence(pattern, folder_);
}

std::int64_t FileSource::stamp_of(const std::string& name) const {
    return reader_ ? 0 : modification_stamp(path_of(name));
}

} // namespace mote
