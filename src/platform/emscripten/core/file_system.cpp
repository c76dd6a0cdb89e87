// A browser has no file system. Every file comes through `read_file` in mote.h.
#include "core/file_system.hpp"

#include "core/files.hpp"
#include "core/paths.hpp"

namespace mote {

namespace fs = std::filesystem;

fs::path absolute_path(const fs::path& path) {
    return path;
}

fs::path normal_path(const fs::path& path) {
    return path.lexically_normal();
}

fs::path relative_path(const fs::path& file, const fs::path& folder) {
    return file.lexically_proximate(folder);
}

tl::expected<File, std::error_code> open_to_read(const fs::path& /*path*/) {
    return tl::unexpected{std::make_error_code(std::errc::not_supported)};
}

fs::path follow_links(const fs::path& path) {
    return path;
}

std::vector<fs::path> list_folder(const fs::path& /*folder*/) {
    return {};
}

std::int64_t modification_stamp(const fs::path& /*path*/) {
    return 0;
}

} // namespace mote
