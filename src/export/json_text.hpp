#pragma once

#include <glm/vec3.hpp>
#include <nlohmann/json.hpp>

namespace mote {

using Json = nlohmann::ordered_json;

[[nodiscard]] inline Json triple(const glm::dvec3& v) {
    return {v.x, v.y, v.z};
}

/// With a negative `indent`, on one line.
[[nodiscard]] inline std::string text_of(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace mote
