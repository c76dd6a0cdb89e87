#pragma once

#include "core/result.hpp"
#include "geometry/vector_field.hpp"

#include <string>

namespace mote {

// Effects rely on these as they are: add to them, but do not change them.

/// Such as "builtin:rocks".
[[nodiscard]] std::vector<std::string> builtin_mesh_names();
[[nodiscard]] std::vector<std::string> builtin_field_names();

[[nodiscard]] Result<Model> make_builtin_model(const std::string& name);
[[nodiscard]] Result<VectorField> make_builtin_field(const std::string& name);

} // namespace mote
