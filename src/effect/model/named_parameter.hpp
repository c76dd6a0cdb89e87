#pragma once

#include "core/result.hpp"
#include "effect/model/parameter.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace mote {

/// A value that expressions use by name, and that can be changed from outside the effect.
struct NamedParameter {
    ValueType type = ValueType::Number; ///< Number, Vector3 or Color.
    glm::dvec4 value{0};
    std::optional<double> min;
    std::optional<double> max;
    std::string description;

    [[nodiscard]] Parameter declaration(const std::string& name) const;
    /// Returns the range that the capacity rule assumes: `min` to `max`, or else the value itself.
    [[nodiscard]] Range expected() const;

    bool operator==(const NamedParameter&) const = default;
};

using NamedParameters = std::map<std::string, NamedParameter, std::less<>>;

/// Refuses a name that is not snake_case, or that expressions already use.
[[nodiscard]] Result<> check_parameter_name(std::string_view name);

/// Applies assignments of the form `NAME=VALUE`, where the value is comma-separated numbers.
[[nodiscard]] Result<> set_parameters(NamedParameters& parameters,
                                      std::span<const std::string> assignments);

} // namespace mote
