#include "core/paths.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/windows/win32.hpp"

#include <algorithm>
#include <vector>

namespace mote {
namespace {

namespace fs = std::filesystem;

/// The first part is the drive, or the server and its share.
std::vector<std::string> parts_of(const fs::path& path) {
    const std::string text = to_utf8(absolute_path(path)) + '/';
    std::size_t end = text.find('/', text.starts_with("//") ? text.find('/', 2) + 1 : 0);
    std::vector<std::string> parts;
    for (std::size_t start = 0; end != std::string::npos; end = text.find('/', start = end + 1)) {
        if (end > start) {
            parts.push_back(text.substr(start, end - start));
        }
    }
    return parts;
}

} // namespace

fs::path absolute_path(const fs::path& path) {
    const fs::path whole = win32::filled_by([&](wchar_t* to, DWORD room) {
        return GetFullPathNameW(path.empty() ? L"." : path.c_str(), room, to, nullptr);
    });
    return whole.empty() ? path : whole;
}

fs::path normal_path(const fs::path& path) {
    return absolute_path(path);
}

fs::path relative_path(const fs::path& file, const fs::path& folder) {
    const std::vector<std::string> to = parts_of(file);
    const std::vector<std::string> from = parts_of(folder);
    const auto [down, up] = std::ranges::mismatch(to, from, equals_ignoring_case);
    if (down == to.begin()) {
        return absolute_path(file);
    }
    fs::path way;
    std::for_each(up, from.end(), [&](const std::string& /*part*/) { way /= ".."; });
    std::for_each(down, to.end(), [&](const std::string& part) { way /= to_path(part); });
    return way.empty() ? "." : way;
}

fs::path settings_folder() {
    return fs::path{win32::filled_by([](wchar_t* to, DWORD room) {
               return GetEnvironmentVariableW(L"APPDATA", to, room);
           })} /
           "Mote";
}

} // namespace mote
