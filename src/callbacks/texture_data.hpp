#pragma once

#include "gpu/descriptors.hpp"

#include <mote/backend.h>

#include <span>

namespace mote::callbacks {

[[nodiscard]] mote_texture_desc to_texture_desc(const gpu::TextureDescriptor& descriptor);

/// Returns one layer as `write_texture` takes it: in the texture's format, with its mipmaps.
[[nodiscard]] std::vector<std::byte> encode_layer(const gpu::TextureDescriptor& descriptor,
                                                  std::span<const glm::vec4> pixels);

} // namespace mote::callbacks
