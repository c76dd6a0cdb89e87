#pragma once

#include "core/asset_provider.hpp"

struct aiScene;

namespace mote {

/// Returns what a scene holds besides triangles, normals, one set of UVs and skins.
[[nodiscard]] Omissions omissions_of(const aiScene& scene);

} // namespace mote
