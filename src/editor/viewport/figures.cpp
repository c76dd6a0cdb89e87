#include "editor/viewport/figures.hpp"

#include <glm/trigonometric.hpp>

#include <numbers>

namespace mote::editor {
namespace {

constexpr glm::dvec3 along_x{1, 0, 0};
constexpr glm::dvec3 along_y{0, 1, 0};
constexpr glm::dvec3 along_z{0, 0, 1};

std::vector<glm::dvec3> level_ring(double height, const glm::dvec3& half) {
    return arc(along_y * height, along_x * half, along_z * half);
}

/// Two rings and four lines between them.
Lines drum(double bottom, const glm::dvec3& lower, double top, const glm::dvec3& upper) {
    Lines lines{level_ring(bottom, lower), level_ring(top, upper)};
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
    Lines lines{level_ring(0, glm::dvec3{radius - tube}), level_ring(0, glm::dvec3{radius + tube})};
    for (const glm::dvec3& out : {along_x, along_z, -along_x, -along_z}) {
        lines.push_back(arc(out * radius, out * tube, along_y * tube));
    }
    return lines;
}

} // namespace

std::vector<glm::dvec3> arc(const glm::dvec3& centre, const glm::dvec3& u, const glm::dvec3& v,
                            double turns) {
    constexpr int pieces = 48;
    std::vector<glm::dvec3> points;
    for (int i = 0; i <= pieces; ++i) {
        const double angle = 2 * std::numbers::pi * turns * i / pieces;
        points.push_back(centre + u * std::cos(angle) + v * std::sin(angle));
    }
    return points;
}

Lines lines_of(Figure figure, const Measures& measures) {
    const glm::dvec3& half = measures.half;
    const double top = measures.height / 2;
    const double span = measures.span;
    switch (figure) {
    case Figure::Sphere: return with_cap(with_cap({level_ring(0, half)}, 0, 1, half), 0, -1, half);
    case Figure::Dome: return with_cap({level_ring(0, half)}, 0, 1, half);
    case Figure::Circle: return {level_ring(0, half)};
    case Figure::Cylinder: return drum(-top, half, top, half);
    case Figure::Capsule:
        return with_cap(with_cap(drum(-top, half, top, half), top, 1, half), -top, -1, half);
    case Figure::Cone:
        return drum(0, half, measures.cone_height(),
                    half + std::tan(glm::radians(measures.angle)) * measures.cone_height());
    case Figure::Torus: return torus_wires(half.x, measures.tube);
    case Figure::Box: return box_edges(half);
    case Figure::Plane: return with_arrow(box_edges({span, 0, span}), span / 4);
    case Figure::Arrow: return with_arrow({}, measures.height);
    case Figure::Axis:
        return with_arrow(
            {arc({}, along_z * span / 4.0, along_x * span / 4.0, 0.8), {-along_y * span / 2.0, {}}},
            span / 2);
    case Figure::Line: return {{measures.from, measures.to}};
    case Figure::Point: break;
    }
    return {};
}

} // namespace mote::editor
