#include "editor/gizmos/handles.hpp"

#include "editor/gizmos/wireframes.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

namespace mote::editor {
namespace {

using Style = Handle::Style;

/// Builds the handles of one gizmo target, which have the same size on the screen at any distance.
class HandleBuilder {
public:
    HandleBuilder(const GizmoTarget& target, const Projector& projector, Address field)
        : target_(target), projector_(projector), field_(std::move(field)),
          length_(em(4.6F) * projector.metres_per_pixel(target.origin)),
          toward_camera_(projector.toward_camera(target.origin)) {}

    std::vector<Handle> handles;

    void add_move_handles() {
        add_plane_handle("move", Style::Dot, {target_.origin}, theme::text, toward_camera_);
        for (int i = 0; i < 3; ++i) {
            const glm::dmat3 axes{1};
            const glm::dvec3 axis = axes[i];
            const glm::dvec3 u = axes[(i + 1) % 3] * length_;
            const glm::dvec3 v = axes[(i + 2) % 3] * length_;
            if (std::abs(glm::dot(axis, toward_camera_)) > 0.3) {
                const glm::dvec3 corner = target_.origin + 0.3 * (u + v);
                add_plane_handle(
                    named("slide", i), Style::Patch,
                    {corner, corner + 0.18 * u, corner + 0.18 * (u + v), corner + 0.18 * v},
                    color_of(i), axis);
            }
            add_axis_handle("move", Style::Arrow, i, axis,
                            [target = target_, axis](Effect& effect, double from, double to,
                                                     const Preferences& steps) {
                                move(effect, target, axis * (to - from), steps.move_snap);
                            });
        }
    }

    void add_rotate_handles() {
        for (int i = 0; i < 3; ++i) {
            const glm::dmat3 axes{1};
            const glm::dvec3 axis = axes[i];
            const glm::vec2 centre = projector_.point(target_.origin).value_or(glm::vec2{0});
            const double facing = glm::dot(axis, toward_camera_) < 0 ? -1 : 1;
            // The rotation is the angle that the mouse sweeps around the centre, which also works
            // when the ring is seen edge-on.
            add(named("rotate", i), Style::Ring,
                arc(target_.origin, axes[(i + 1) % 3] * length_, axes[(i + 2) % 3] * length_),
                color_of(i),
                [target = target_, axis, centre, facing](Effect& effect, glm::vec2 from,
                                                         glm::vec2 to, const Preferences& steps) {
                    const glm::dvec2 a = from - centre;
                    const glm::dvec2 b = to - centre;
                    rotate(effect, target, axis,
                           facing * glm::degrees(std::atan2(a.y * b.x - a.x * b.y, glm::dot(a, b))),
                           steps.rotate_snap);
                });
        }
    }

    void add_scale_handles() {
        add("scale", Style::Dot, {target_.origin}, theme::text,
            [target = target_, doubling = em(5)](Effect& effect, glm::vec2 from, glm::vec2 to,
                                                 const Preferences& steps) {
                scale(effect, target, {}, std::exp2((to.x - from.x - to.y + from.y) / doubling),
                      steps.scale_snap);
            });
        for (int i = 0; i < 3; ++i) {
            add_axis_handle("scale", Style::Knob, i, target_.axes[i],
                            [target = target_, i](Effect& effect, double from, double to,
                                                  const Preferences& steps) {
                                scale(effect, target, i, from > 0 ? std::max(to / from, 0.0) : 1,
                                      steps.scale_snap);
                            });
        }
    }

private:
    static std::string named(const char* verb, int axis) {
        return fmt::format("{} {}", verb, "xyz"[axis]);
    }
    static ImU32 color_of(int axis) { return theme::axes.at(static_cast<std::size_t>(axis)); }

    void add(std::string name, Style style, const std::vector<glm::dvec3>& positions, ImU32 color,
             decltype(Handle::drag) drag) {
        if (std::vector<glm::vec2> points = projector_.line(positions).front();
            points.size() == positions.size()) {
            handles.push_back(
                {std::move(name), style, std::move(points), color, field_, std::move(drag)});
        }
    }

    void add_plane_handle(std::string name, Style style, const std::vector<glm::dvec3>& positions,
                          ImU32 color, const glm::dvec3& normal) {
        add(std::move(name), style, positions, color,
            [target = target_, projector = projector_,
             normal](Effect& effect, glm::vec2 from, glm::vec2 to, const Preferences& steps) {
                const glm::dvec3 by = projector.on_plane(to, target.origin, normal) -
                                      projector.on_plane(from, target.origin, normal);
                move(effect, target, by - normal * glm::dot(by, normal), steps.move_snap);
            });
    }

    /// A handle that points at the camera is omitted.
    template <class Drag>
    void add_axis_handle(const char* verb, Style style, int index, const glm::dvec3& axis,
                         const Drag& drag) {
        if (std::abs(glm::dot(axis, toward_camera_)) < 0.985) {
            add(named(verb, index), style,
                {target_.origin + 0.2 * length_ * axis, target_.origin + length_ * axis},
                color_of(index),
                [origin = target_.origin, projector = projector_, axis,
                 drag](Effect& effect, glm::vec2 from, glm::vec2 to, const Preferences& steps) {
                    drag(effect, projector.along_axis(from, origin, axis),
                         projector.along_axis(to, origin, axis), steps);
                });
        }
    }

    GizmoTarget target_;
    Projector projector_;
    Address field_;
    double length_;
    glm::dvec3 toward_camera_;
};

glm::vec2 centre_of(std::span<const glm::vec2> points) {
    return (points.front() + points[points.size() / 2]) / 2.0F;
}

} // namespace

float Handle::distance_to(glm::vec2 point) const {
    // Small handles take priority over the lines that pass through them.
    return style == Style::Patch || style == Style::Dot
               ? glm::distance(point, centre_of(points)) - em(0.25F)
               : distance_to_line(point, points);
}

void Handle::paint(bool highlighted) const {
    const ImU32 shown = highlighted ? theme::highlight : color;
    const glm::vec2 end = points.back();
    if (style == Style::Dot) {
        paint::dot(end, 0.36F, theme::gutter);
        paint::dot(end, 0.26F, shown);
    } else if (style == Style::Patch) {
        paint::polygon(points, faded(shown, 0.55F));
    } else {
        paint::line(points, faded(theme::gutter, 0.6F), 0.26F);
        paint::line(points, shown, 0.13F);
    }
    if (style == Style::Arrow) {
        const glm::vec2 direction = glm::normalize(end - points.front()) * em(0.4F);
        const glm::vec2 side = 0.75F * glm::vec2{direction.y, -direction.x};
        paint::polygon(std::array{end - direction + side, end + direction, end - direction - side},
                       shown);
    } else if (style == Style::Knob) {
        paint::fill(Rect::around(end, em(0.28F)), shown);
    }
    const glm::vec2 anchor = style == Style::Ring    ? points[points.size() / 8]
                             : style == Style::Patch ? centre_of(points)
                                                     : end;
    automation::register_item(name, im(anchor), im(anchor));
}

std::vector<Handle> handles_of(Tool tool, const GizmoTarget& target, const Effect& effect,
                               const Projector& projector) {
    const std::vector<Address> fields =
        tool == Tool::Move     ? std::vector{target.position}
        : tool == Tool::Rotate ? std::vector{target.rotation, target.direction}
                               : std::vector{target.size, target.radius, target.height};
    const auto field =
        std::ranges::find_if(fields, [&](const Address& one) { return can_drag(effect, one); });
    if (field == fields.end()) {
        return {};
    }
    HandleBuilder builder{target, projector, *field};
    tool == Tool::Move     ? builder.add_move_handles()
    : tool == Tool::Rotate ? builder.add_rotate_handles()
                           : builder.add_scale_handles();
    return std::move(builder.handles);
}

std::optional<Handle> handle_of(const ControlPoint& control_point, ImU32 color,
                                const Effect& effect, const Projector& projector) {
    const auto point = projector.point(control_point.position);
    if (!point || !can_drag(effect, control_point.field)) {
        return {};
    }
    const auto drag = [control_point, projector](Effect& edited, glm::vec2 from, glm::vec2 to,
                                                 const Preferences& steps) {
        const auto position = [&](glm::vec2 at) {
            const glm::dvec3 axis =
                control_point.direction && glm::length(*control_point.direction) > 0
                    ? glm::normalize(*control_point.direction)
                    : glm::dvec3{0};
            return control_point.direction
                       ? axis * projector.along_axis(at, control_point.position, axis)
                       : projector.on_plane(at, control_point.position,
                                            projector.toward_camera(control_point.position));
        };
        slide(edited, control_point, position(to) - position(from), steps.move_snap);
    };
    return Handle{fmt::format("{} {} {}", control_point.field.module, control_point.field.parameter,
                              control_point.index),
                  Style::Dot,
                  {*point},
                  color,
                  control_point.field,
                  drag,
                  control_point};
}

} // namespace mote::editor
