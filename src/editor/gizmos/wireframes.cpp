#include "editor/gizmos/wireframes.hpp"

#include <glm/trigonometric.hpp>

#include <numbers>

namespace mote::editor {
namespace {

constexpr glm::dvec3 along_x{1, 0, 0};
constexpr glm::dvec3 along_y{0, 1, 0};
constexpr glm::dvec3 along_z{0, 0, 1};

std::vector<glm::dvec3> horizontal_ring(double height, const glm::dvec3& half) {
    return arc(along_y * height, along_x * half, along_z * half);
}

/// Returns two rings and four lines between them.
Lines frustum_wires(double bottom, const glm::dvec3& lower, double top, const glm::dvec3& upper) {
    Lines lines{horizontal_ring(bottom, lower), horizontal_ring(top, upper)};
    for (const glm::dvec3& out : {along_x, along_z, -along_x, -along_z}) {
        lines.push_back({along_y * bottom + out * lower, along_y * top + out * upper});
    }
    return lines;
}

Lines with_cap(Lines lines, double height, double facing, const glm::dvec3& half) {
    for (const glm::dvec3& across : {along_x, along_z}) {
        lines.push_back(arc(along_y * height, across * half, facing * along_y * half, 0.5));
    }
    return lines;
}

Lines box_edges(const glm::dvec3& half) {
    Lines lines;
    for (const double a : {-1, 1}) {
        for (const double b : {-1, 1}) {
            lines.push_back({half * glm::dvec3{-1, a, b}, half * glm::dvec3{1, a, b}});
            lines.push_back({half * glm::dvec3{a, -1, b}, half * glm::dvec3{a, 1, b}});
            lines.push_back({half * glm::dvec3{a, b, -1}, half * glm::dvec3{a, b, 1}});
        }
    }
    return lines;
}

Lines with_arrow(Lines lines, double length) {
    const glm::dvec3 tip = along_y * length;
    lines.push_back({glm::dvec3{0}, tip});
    for (const glm::dvec3& across : {along_x, along_z}) {
        lines.push_back(
            {0.85 * tip + 0.05 * length * across, tip, 0.85 * tip - 0.05 * length * across});
    }
    return lines;
}

Lines torus_wires(double radius, double tube) {
    Lines lines{horizontal_ring(0, glm::dvec3{radius - tube}),
                horizontal_ring(0, glm::dvec3{radius + tube})};
    for (const glm::dvec3& out : {along_x, along_z, -along_x, -along_z}) {
        lines.push_back(arc(out * radius, out * tube, along_y * tube));
    }
    return lines;
}

} // namespace

std::vector<glm::dvec3> arc(const glm::dvec3& centre, const glm::dvec3& u, const glm::dvec3& v,
                            double turns) {
    constexpr int segments = 48;
    std::vector<glm::dvec3> points;
    for (int i = 0; i <= segments; ++i) {
        const double angle = 2 * std::numbers::pi * turns * i / segments;
        points.push_back(centre + u * std::cos(angle) + v * std::sin(angle));
    }
    return points;
}

Lines lines_of(OutlineShape shape, const Dimensions& dimensions) {
    const glm::dvec3& half = dimensions.half;
    const double top = dimensions.height / 2;
    const double span = dimensions.span;
    switch (shape) {
    case OutlineShape::Sphere:
        return with_cap(with_cap({horizontal_ring(0, half)}, 0, 1, half), 0, -1, half);
    case OutlineShape::Dome: return with_cap({horizontal_ring(0, half)}, 0, 1, half);
    case OutlineShape::Circle: return {horizontal_ring(0, half)};
    case OutlineShape::Cylinder: return frustum_wires(-top, half, top, half);
    case OutlineShape::Capsule:
        return with_cap(with_cap(frustum_wires(-top, half, top, half), top, 1, half), -top, -1,
                        half);
    case OutlineShape::Cone:
        return frustum_wires(0, half, dimensions.cone_height(),
                             half + std::tan(glm::radians(dimensions.angle)) *
                                        dimensions.cone_height());
    case OutlineShape::Torus: return torus_wires(half.x, dimensions.tube);
    case OutlineShape::Box: return box_edges(half);
    case OutlineShape::Plane: return with_arrow(box_edges({span, 0, span}), span / 4);
    case OutlineShape::Arrow: return with_arrow({}, dimensions.height);
    case OutlineShape::Axis:
        return with_arrow(
            {arc({}, along_z * span / 4.0, along_x * span / 4.0, 0.8), {-along_y * span / 2.0, {}}},
            span / 2);
    case OutlineShape::Line: return {{dimensions.from, dimensions.to}};
    case OutlineShape::Point: break;
    }
    return {};
}

} // namespace mote::editor
