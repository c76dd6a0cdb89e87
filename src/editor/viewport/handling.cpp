#include "editor/viewport/handling.hpp"

#include "effect/limits.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

namespace mote::editor {
namespace {

double snapped(double value, double snap) {
    return std::round((snap > 0 ? std::round(value / snap) * snap : value) * 1000) / 1000 + 0.0;
}

/// Components that hardly move keep their digits.
glm::dvec4 settled(const glm::dvec4& from, glm::dvec4 to, double snap) {
    for (int i = 0; i < glm::dvec4::length(); ++i) {
        to[i] = std::abs(to[i] - from[i]) > 1e-9 ? snapped(to[i], snap) : from[i];
    }
    return to;
}

/// Puts the middle of a value where `change(middle, components)` says, and a range's ends with it.
template <class Change>
void adjust(Effect& effect, const Address& field, double snap, const Change& change) {
    if (!can_handle(effect, field)) {
        return;
    }
    Module& module = *find_module(effect, field);
    const Parameter& parameter = module.type->parameters[module.type->index_of(field.parameter)];
    auto& quantity = std::get<Quantity>(module[field.parameter]);
    const glm::dvec4 from = typical(quantity, parameter, {});
    const glm::dvec4 by = settled(from, change(from, parameter.components()), snap) - from;
    const auto shift = [&](glm::dvec4& numbers) {
        numbers = parameter.padded(glm::clamp(settled(numbers, numbers + by, 0),
                                              parameter.range.min, parameter.range.max));
    };
    shift(quantity.first);
    if (quantity.distribution == Distribution::Uniform) {
        shift(quantity.second);
        quantity.second = glm::max(quantity.first, quantity.second);
    }
}

/// Of the rotations that give `turn`, the nearest to `near`.
glm::dvec3 rotation_of(const glm::dmat3& turn, const glm::dvec3& near) {
    const double level = std::hypot(turn[0].x, turn[0].y);
    const double y = glm::degrees(std::atan2(-turn[0].z, level));
    // Straight up or down, X and Z turn about the same axis, so Z keeps what it had.
    const double z = level > 1e-6 ? glm::degrees(std::atan2(turn[0].y, turn[0].x)) : near.z;
    const glm::dmat3 rest = glm::transpose(turn_of({0, y, z})) * turn;
    const double x = glm::degrees(std::atan2(rest[1].z, rest[1].y));
    const auto beside = [&](const glm::dvec3& angles) {
        return angles - 360.0 * glm::round((angles - near) / 360.0);
    };
    const glm::dvec3 one = beside({x, y, z});
    const glm::dvec3 other = beside({x + 180, 180 - y, z + 180});
    const auto turns_changed = [&](const glm::dvec3& angles) {
        return glm::dot(glm::abs(angles - near), glm::dvec3{1});
    };
    return turns_changed(one) <= turns_changed(other) ? one : other;
}

} // namespace

bool can_handle(const Effect& effect, const Address& field) {
    const Module* module = find_module(effect, field);
    if (module == nullptr) {
        return false;
    }
    const Value& value = (*module)[field.parameter];
    const auto* quantity = std::get_if<Quantity>(&value);
    return quantity != nullptr ? !quantity->is_expression() && !quantity->has_curve()
                               : std::holds_alternative<Path>(value);
}

void move(Effect& effect, const Hold& hold, const glm::dvec3& by, double snap) {
    if (!can_handle(effect, hold.position) || std::abs(glm::determinant(hold.frame)) < 1e-12) {
        return;
    }
    const glm::dvec4 shift{glm::inverse(hold.frame) * by, 0};
    if (auto* path =
            std::get_if<Path>(&(*find_module(effect, hold.position))[hold.position.parameter])) {
        const glm::dvec3 from = path->points.at(static_cast<std::size_t>(hold.point));
        const glm::dvec3 to = glm::clamp(settled({from, 0}, glm::dvec4{from, 0} + shift, snap),
                                         -limits::distance, limits::distance);
        // A loop stays closed.
        if (hold.point == 0 && path->points.size() > 2 && path->points.back() == from) {
            path->points.back() = to;
        }
        path->points[static_cast<std::size_t>(hold.point)] = to;
    } else {
        adjust(effect, hold.position, snap,
               [&](const glm::dvec4& place, int /*components*/) { return place + shift; });
    }
}

void rotate(Effect& effect, const Hold& hold, const glm::dvec3& axis, double degrees, double snap) {
    const glm::dmat3 turn{
        glm::rotate(glm::dmat4{1}, glm::radians(snapped(degrees, snap > 0 ? snap : 0.1)), axis)};
    adjust(effect, hold.rotation, 0, [&](const glm::dvec4& angles, int /*components*/) {
        return glm::dvec4{rotation_of(turn * turn_of(angles), angles), 0};
    });
    adjust(effect, hold.direction, 0, [&](const glm::dvec4& way, int /*components*/) {
        return glm::dvec4{turn * glm::dvec3{way}, 0};
    });
}

void scale(Effect& effect, const Hold& hold, std::optional<int> axis, double factor, double snap) {
    const auto whole = [&](const glm::dvec4& numbers, int /*components*/) {
        return numbers * factor;
    };
    adjust(effect, hold.size, snap, [&](glm::dvec4 size, int components) {
        if (!axis || components == 1) {
            return size * factor;
        }
        size[components == 2 ? *axis / 2 : *axis] *= components == 2 && axis == 1 ? 1 : factor;
        return size;
    });
    if (axis != 1 || hold.height.parameter.empty()) {
        adjust(effect, hold.radius, snap, whole);
    }
    if (axis.value_or(1) == 1) {
        adjust(effect, hold.height, snap, whole);
    }
}

void slide(Effect& effect, const Grip& grip, const glm::dvec3& by, double snap) {
    if (!grip.way) {
        move(effect, hold_of(grip), by, snap);
    } else if (const double reach = glm::dot(*grip.way, *grip.way); reach > 0) {
        adjust(effect, grip.field, snap, [&](glm::dvec4 numbers, int /*components*/) {
            numbers[grip.index] += glm::dot(by, *grip.way) / reach;
            return numbers;
        });
    }
}

Hold hold_of(const Grip& grip) {
    return {.origin = grip.place, .frame = grip.frame, .position = grip.field, .point = grip.index};
}

} // namespace mote::editor
