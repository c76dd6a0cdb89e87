#pragma once

#include "core/image.hpp"
#include "geometry/character.hpp"
#include "geometry/mesh.hpp"
#include "geometry/vector_field.hpp"

#include <map>
#include <string>

namespace mote {

/// The keys are the assets' names without "builtin:".
template <class Asset>
using ByName = std::map<std::string, Asset>;

/// A mono sound, from -1 to 1.
using Samples = std::vector<double>;
inline constexpr int sound_sample_rate = 22050;

[[nodiscard]] ByName<Frames> generate_textures();
/// Noises for materials, and the sprites and decals of the combat presets.
[[nodiscard]] ByName<Frames> generate_kit_textures();
[[nodiscard]] ByName<Model> generate_meshes();
[[nodiscard]] ByName<VectorField> generate_fields();
[[nodiscard]] ByName<Character> generate_characters();
[[nodiscard]] ByName<Samples> generate_sounds();

} // namespace mote
