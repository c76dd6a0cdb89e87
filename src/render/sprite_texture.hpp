#pragma once

#include "core/asset_provider.hpp"
#include "gl/texture.hpp"

namespace mote {

/// A texture's frames on the GPU, a layer each.
struct SpriteTexture {
    /// Cuts each of `pictures` into `cells` columns and rows. Throws gl::DeviceError if they do not
    /// fit.
    SpriteTexture(gl::Device& device, std::shared_ptr<const Frames> pictures, glm::ivec2 cells,
                  bool tiles);

    std::shared_ptr<const Frames> source;
    glm::ivec2 sheet;
    bool repeats;
    gl::Texture texture;
    int frame_count = 0;
    glm::vec3 mean{0};
};

} // namespace mote
