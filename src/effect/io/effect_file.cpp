#include "effect/io/effect_file.hpp"

#include "core/files.hpp"
#include "core/paths.hpp"
#include "effect/io/foreign_files.hpp"
#include "effect/model/limits.hpp"

namespace mote {

Result<std::string> read_effect_file(const std::filesystem::path& path) {
    if (std::error_code unknown;
        std::filesystem::file_size(path, unknown) > limits::file_bytes && !unknown) {
        if (const auto foreign = identify_foreign_file("", path)) {
            return fail(in_file(to_utf8(path), {*foreign}));
        }
    }
    return read_file(path, limits::file_bytes);
}

Result<Effect> load_effect(const std::filesystem::path& path) {
    return read_effect_file(path)
        .and_then(
            [&](const std::string& text) { return parse_effect(text, path.parent_path(), path); })
        .map_error([&](const Diagnostics& errors) { return in_file(to_utf8(path), errors); });
}

Result<> save_effect(const Effect& effect, const std::filesystem::path& path) {
    return write_file_atomically(path, to_json(effect));
}

} // namespace mote
