#include "runtime/file_assets.hpp"

#include "runtime/builtin_textures.hpp"
#include "runtime/image_file.hpp"

namespace mote {

Result<std::shared_ptr<const Image>> FileAssets::image(const std::string& name) {
    if (const auto found = images_.find(name); found != images_.end()) {
        return found->second;
    }
    return (name.starts_with(builtin_prefix) ? make_builtin_texture(name)
                                             : load_image(folder_ / name))
        .map([&](Image&& image) {
            return images_[name] = std::make_shared<const Image>(std::move(image));
        });
}

} // namespace mote
