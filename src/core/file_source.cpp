#include "core/file_source.hpp"

#include "core/files.hpp"

#include <fmt/core.h>

#include <charconv>
#include <set>

namespace mote {
namespace {

namespace fs = std::filesystem;

/// A name, split at its run of #.
struct Pattern {
    std::string before;
    std::size_t digits;
    std::string after;
};

std::vector<std::string> listed_like(const Pattern& pattern, const fs::path& root) {
    const fs::path within = fs::path{pattern.before}.parent_path();
    const std::string stem = fs::path{pattern.before}.filename().string();
    std::set<std::pair<std::uint64_t, std::string>> found;
    std::error_code error;
    for (fs::directory_iterator entry{root / within / ".", error};
         !error && entry != fs::directory_iterator{}; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (std::uint64_t number = 0; name.starts_with(stem)) {
            const auto read =
                std::from_chars(name.data() + stem.size(), name.data() + name.size(), number);
            if (read.ec == std::errc{} && read.ptr == pattern.after) {
                found.emplace(number, (within / name).string());
            }
        }
    }
    std::vector<std::string> names;
    names.reserve(found.size());
    for (const auto& [number, name] : found) {
        names.push_back(name);
    }
    return names;
}

/// A reader cannot list, so it is asked for each number in turn, from 0 or 1.
std::vector<std::string> counted_like(const Pattern& pattern, const FileSource::Reader& reader) {
    constexpr int most = 1 << 16;
    std::vector<std::string> names;
    for (int number = 0; number < most; ++number) {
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

Result<std::string> FileSource::read(const std::string& name, std::size_t max_bytes) const {
    if (!reader_) {
        return read_file(folder_ / name, max_bytes);
    }
    Result<std::string> bytes = reader_(name);
    return bytes && bytes->size() > max_bytes ? fail(too_long(name, max_bytes)) : std::move(bytes);
}

std::vector<std::string> FileSource::sequence(const std::string& name) const {
    const std::size_t start =
        name.find('#', name.size() - fs::path{name}.filename().string().size());
    if (std::error_code ignored;
        start == std::string::npos ||
        (reader_ ? reader_(name).has_value() : fs::exists(folder_ / name, ignored))) {
        return {name};
    }
    const std::size_t end = std::min(name.find_first_not_of('#', start), name.size());
    const Pattern pattern{name.substr(0, start), end - start, name.substr(end)};
    return reader_ ? counted_like(pattern, reader_) : listed_like(pattern, folder_);
}

fs::file_time_type FileSource::time_of(const std::string& name) const {
    std::error_code ignored;
    return reader_ ? fs::file_time_type{} : fs::last_write_time(folder_ / name, ignored);
}

} // namespace mote
