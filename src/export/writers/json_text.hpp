#pragma once

#include <glm/vec3.hpp>
#include <nlohmann/json.hpp>

namespace mote {

using Json = nlohmann::ordered_json;

[[nodiscard]] inline Json json_vector(const glm::dvec3& v) {
    return {v.x, v.y, v.z};
}

/// Serialises JSON. A negative `indent` writes it on one line.
[[nodiscard]] inline std::string json_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace mote
