#include "assets/builtin/builtin_textures.hpp"

#include "assets/builtin/builtins.hpp"
#include "assets/image_file.hpp"
#include "assets/image_sequence.hpp"

#include <fmt/format.h>

namespace mote {

std::vector<std::string> builtin_texture_names() {
    return texture_folder.names();
}

Result<Frames> load_builtin_texture(const std::string& name, Alpha alpha) {
    return texture_folder.path_of(name).and_then([&](const std::string& path) {
        const bool is_flipbook = path.find('/', texture_folder.prefix.size()) != std::string::npos;
        const std::string sequence = fmt::format("{0}{1}/{1}_###.png", texture_folder.prefix,
                                                 name.substr(builtin_prefix.size()));
        return load_frames(FileSource{FileSource::Reader{read_builtin_file}},
                           is_flipbook ? sequence : path, [&](std::string_view bytes) {
                               // Their alpha is straight, whatever a renderer says of its texture.
                               return decode_image(bytes,
                                                   alpha == Alpha::Data ? alpha : Alpha::Straight);
                           });
    });
}

} // namespace mote
