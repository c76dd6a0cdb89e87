#pragma once

#include "core/image.hpp"
#include "geometry/mesh.hpp"
#include "geometry/vector_field.hpp"

#include <map>
#include <string>

namespace mote {

/// The keys are the assets' names without "builtin:".
template <class Asset>
using ByName = std::map<std::string, Asset>;

[[nodiscard]] ByName<Frames> generate_textures();
/// Noises for materials, and the sprites and decals of the combat presets.
[[nodiscard]] ByName<Frames> generate_kit_textures();
[[nodiscard]] ByName<Model> generate_meshes();
[[nodiscard]] ByName<VectorField> generate_fields();

} // namespace mote
