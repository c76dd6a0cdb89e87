#pragma once

#include "core/result.hpp"
#include "geometry/mesh.hpp"

#include <string>

namespace mote {

/// Decodes a built-in Wavefront OBJ without Assimp, which libmote does not link. Triangles keep
/// their order, and normals are used as they are stored.
[[nodiscard]] Result<Model> decode_obj(const std::string& text);

} // namespace mote
