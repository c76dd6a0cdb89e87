#pragma once

#include "core/result.hpp"
#include "geometry/character.hpp"
#include "geometry/vector_field.hpp"

#include <string>

namespace mote {

// These assets are the files in assets/meshes and assets/fields.

/// Such as "builtin:rocks".
[[nodiscard]] std::vector<std::string> builtin_mesh_names();
[[nodiscard]] std::vector<std::string> builtin_field_names();

[[nodiscard]] Result<Model> load_builtin_model(const std::string& name);
[[nodiscard]] Result<VectorField> load_builtin_field(const std::string& name);

[[nodiscard]] std::vector<std::string> builtin_character_names();
[[nodiscard]] Result<Character> load_builtin_character(const std::string& name);

} // namespace mote
