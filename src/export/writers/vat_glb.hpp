#pragma once

#include "core/box.hpp"
#include "export/baking/vat_format.hpp"

#include <string>

namespace mote {

/// The name of the file's one node.
inline constexpr const char* vat_node_name = "mesh";

/// Encodes a vertex animation's mesh as binary glTF. `frame_size` is the columns and rows of one
/// frame. A triangle with no area spans `bounds`, so that an engine does not cull the animation.
[[nodiscard]] std::string encode_vat_glb(VatMesh mesh, glm::ivec2 frame_size, const Box& bounds);

} // namespace mote
