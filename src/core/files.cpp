#include "core/files.hpp"

#include "core/file_system.hpp"
#include "core/paths.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <random>

namespace mote {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Diagnostics> cannot(std::string_view verb, const fs::path& path,
                                   const std::error_code& error, std::string hint) {
    return fail({.file = to_utf8(path),
                 .cause = fmt::format("cannot {} the file: {}", verb, error.message()),
                 .hint = std::move(hint)});
}

} // namespace

Diagnostic file_too_large(const std::string& file, std::size_t max_bytes) {
    return {.file = file,
            .cause = max_bytes < 1U << 20U
                         ? fmt::format("the file is over {} KiB", max_bytes >> 10U)
                         : fmt::format("the file is over {} MiB", max_bytes >> 20U),
            .hint = "Check that it is the file that you meant"};
}

std::string write_failure_hint(const std::error_code& error) {
    if (error == std::errc::device_or_resource_busy) {
        return "Nothing was changed; close it there, and try again";
    }
    return error == std::errc::read_only_file_system
               ? "Nothing was changed; make it writable, or choose another place"
               : "Nothing was changed; check that the folder exists, is writable and has room";
}

Result<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
    const auto file = open_to_read(path);
    if (!file) {
        return cannot("open", path, file.error(),
                      file.error() == std::errc::device_or_resource_busy
                          ? "Close it there, and try again"
                          : "Check the path");
    }
    if (std::error_code unknown; fs::file_size(path, unknown) > max_bytes && !unknown) {
        return fail(file_too_large(to_utf8(path), max_bytes));
    }
    std::string bytes;

    std::array<char, 1U << 16U> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file->get())) {
        if (bytes.size() + size > max_bytes) {
            return fail(file_too_large(to_utf8(path), max_bytes));
        }
        bytes.append(block.data(), size);
    }
    if (std::ferror(file->get()) != 0) {
        return cannot("read", path, {errno, std::generic_category()}, "Check the path");
    }
    return bytes;
}

Result<> write_file_atomically(const fs::path& path, std::string_view bytes) {
    const fs::path target = follow_links(path);
    if (is_folder_or_device(target)) {
        return fail({.file = to_utf8(path),
                     .cause = "cannot write here: this is a folder or a device",
                     .hint = "Choose another name"});
    }
    const fs::path temporary =
        target.parent_path() / fmt::format(".mote-{:08x}.tmp", std::random_device{}());
    if (const std::error_code error = replace_file(target, temporary, bytes)) {
        return cannot("write", path, error, write_failure_hint(error));
    }
    return {};
}

} // namespace mote
