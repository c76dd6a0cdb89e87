#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace mote {

/// A file that the build put inside the program.
struct EmbeddedFile {
    std::string_view path;
    std::string_view bytes;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

// Defined by mote_embed in src/CMakeLists.txt.
EmbeddedFiles embedded_shaders();
EmbeddedFiles embedded_presets();
EmbeddedFiles embedded_fonts();
EmbeddedFiles embedded_thumbnails();

[[nodiscard]] inline std::optional<std::string_view> find_embedded(EmbeddedFiles files,
                                                                   std::string_view path) {
    const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
    return file == files.end() ? std::nullopt : std::optional{file->bytes};
}

} // namespace mote
