#include "editor/viewport/handles.hpp"

#include "editor/viewport/figures.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

namespace mote::editor {
namespace {

using Look = Handle::Look;

/// Makes the handles of one hold, which are the same size on the screen wherever it is.
class HandleMaker {
public:
    HandleMaker(const Hold& hold, const Projector& projector, Address field)
        : hold_(hold), projector_(projector), field_(std::move(field)),
          reach_(em(4.6F) * projector.metres_a_pixel(hold.origin)),
          back_(projector.toward_camera(hold.origin)) {}

    std::vector<Handle> made;

    void add_movers() {
        add_slider("move", Look::Dot, {hold_.origin}, theme::text, back_);
        for (int i = 0; i < 3; ++i) {
            const glm::dmat3 axes{1};
            const glm::dvec3 axis = axes[i];
            const glm::dvec3 u = axes[(i + 1) % 3] * reach_;
            const glm::dvec3 v = axes[(i + 2) % 3] * reach_;
            if (std::abs(glm::dot(axis, back_)) > 0.3) {
                const glm::dvec3 corner = hold_.origin + 0.3 * (u + v);
                add_slider(named("slide", i), Look::Patch,
                           {corner, corner + 0.18 * u, corner + 0.18 * (u + v), corner + 0.18 * v},
                           color_of(i), axis);
            }
            add_along("move", Look::Arrow, i, axis,
                      [hold = hold_, axis](Effect& effect, double from, double to,
                                           const Preferences& steps) {
                          move(effect, hold, axis * (to - from), steps.move_snap);
                      });
        }
    }

    void add_rings() {
        for (int i = 0; i < 3; ++i) {
            const glm::dmat3 axes{1};
            const glm::dvec3 axis = axes[i];
            const glm::vec2 middle = projector_.point(hold_.origin).value_or(glm::vec2{0});
            const double facing = glm::dot(axis, back_) < 0 ? -1 : 1;
            // It goes by the angle that the pointer sweeps about the middle, which works edge-on
            // too.
            add(named("rotate", i), Look::Ring,
                arc(hold_.origin, axes[(i + 1) % 3] * reach_, axes[(i + 2) % 3] * reach_),
                color_of(i),
                [hold = hold_, axis, middle, facing](Effect& effect, glm::vec2 from, glm::vec2 to,
                                                     const Preferences& steps) {
                    const glm::dvec2 a = from - middle;
                    const glm::dvec2 b = to - middle;
                    rotate(effect, hold, axis,
                           facing * glm::degrees(std::atan2(a.y * b.x - a.x * b.y, glm::dot(a, b))),
                           steps.turn_snap);
                });
        }
    }

    void add_scalers() {
        add("scale", Look::Dot, {hold_.origin}, theme::text,
            [hold = hold_, doubling = em(5)](Effect& effect, glm::vec2 from, glm::vec2 to,
                                             const Preferences& steps) {
                scale(effect, hold, {}, std::exp2((to.x - from.x - to.y + from.y) / doubling),
                      steps.scale_snap);
            });
        for (int i = 0; i < 3; ++i) {
            add_along("scale", Look::Knob, i, hold_.axes[i],
                      [hold = hold_, i](Effect& effect, double from, double to,
                                        const Preferences& steps) {
                          scale(effect, hold, i, from > 0 ? std::max(to / from, 0.0) : 1,
                                steps.scale_snap);
                      });
        }
    }

private:
    static std::string named(const char* verb, int axis) {
        return fmt::format("{} {}", verb, "xyz"[axis]);
    }
    static ImU32 color_of(int axis) { return theme::axes.at(static_cast<std::size_t>(axis)); }

    void add(std::string name, Look look, const std::vector<glm::dvec3>& places, ImU32 color,
             decltype(Handle::drag) drag) {
        if (std::vector<glm::vec2> points = projector_.line(places).front();
            points.size() == places.size()) {
            made.push_back(
                {std::move(name), look, std::move(points), color, field_, std::move(drag)});
        }
    }

    void add_slider(std::string name, Look look, const std::vector<glm::dvec3>& places, ImU32 color,
                    const glm::dvec3& normal) {
        add(std::move(name), look, places, color,
            [hold = hold_, projector = projector_, normal](Effect& effect, glm::vec2 from,
                                                           glm::vec2 to, const Preferences& steps) {
                const glm::dvec3 by = projector.on_plane(to, hold.origin, normal) -
                                      projector.on_plane(from, hold.origin, normal);
                move(effect, hold, by - normal * glm::dot(by, normal), steps.move_snap);
            });
    }

    /// One that points at the camera is left out.
    template <class Drag>
    void add_along(const char* verb, Look look, int index, const glm::dvec3& axis,
                   const Drag& drag) {
        if (std::abs(glm::dot(axis, back_)) < 0.985) {
            add(named(verb, index), look,
                {hold_.origin + 0.2 * reach_ * axis, hold_.origin + reach_ * axis}, color_of(index),
                [origin = hold_.origin, projector = projector_, axis,
                 drag](Effect& effect, glm::vec2 from, glm::vec2 to, const Preferences& steps) {
                    drag(effect, projector.along_axis(from, origin, axis),
                         projector.along_axis(to, origin, axis), steps);
                });
        }
    }

    Hold hold_;
    Projector projector_;
    Address field_;
    double reach_;
    glm::dvec3 back_;
};

glm::vec2 middle_of(std::span<const glm::vec2> points) {
    return (points.front() + points[points.size() / 2]) / 2.0F;
}

} // namespace

float Handle::distance_to(glm::vec2 point) const {
    // Small things win over the lines that pass through them.
    return look == Look::Patch || look == Look::Dot
               ? glm::distance(point, middle_of(points)) - em(0.25F)
               : distance_to_line(point, points);
}

void Handle::paint(bool lit) const {
    const ImU32 shown = lit ? theme::lit : color;
    const glm::vec2 end = points.back();
    if (look == Look::Dot) {
        paint::dot(end, 0.36F, theme::gutter);
        paint::dot(end, 0.26F, shown);
    } else if (look == Look::Patch) {
        paint::polygon(points, faded(shown, 0.55F));
    } else {
        paint::line(points, faded(theme::gutter, 0.6F), 0.26F);
        paint::line(points, shown, 0.13F);
    }
    if (look == Look::Arrow) {
        const glm::vec2 way = glm::normalize(end - points.front()) * em(0.4F);
        const glm::vec2 aside = 0.75F * glm::vec2{way.y, -way.x};
        paint::polygon(std::array{end - way + aside, end + way, end - way - aside}, shown);
    } else if (look == Look::Knob) {
        paint::fill(Area::around(end, em(0.28F)), shown);
    }
    const glm::vec2 hot = look == Look::Ring    ? points[points.size() / 8]
                          : look == Look::Patch ? middle_of(points)
                                                : end;
    landmarks::mark(name, im(hot), im(hot));
}

std::vector<Handle> handles_of(Tool tool, const Hold& hold, const Effect& effect,
                               const Projector& projector) {
    const std::vector<Address> fields = tool == Tool::Move ? std::vector{hold.position}
                                        : tool == Tool::Rotate
                                            ? std::vector{hold.rotation, hold.direction}
                                            : std::vector{hold.size, hold.radius, hold.height};
    const auto field =
        std::ranges::find_if(fields, [&](const Address& one) { return can_handle(effect, one); });
    if (field == fields.end()) {
        return {};
    }
    HandleMaker maker{hold, projector, *field};
    tool == Tool::Move     ? maker.add_movers()
    : tool == Tool::Rotate ? maker.add_rings()
                           : maker.add_scalers();
    return std::move(maker.made);
}

std::optional<Handle> handle_of(const Grip& grip, ImU32 color, const Effect& effect,
                                const Projector& projector) {
    const auto point = projector.point(grip.place);
    if (!point || !can_handle(effect, grip.field)) {
        return {};
    }
    const auto drag = [grip, projector](Effect& edited, glm::vec2 from, glm::vec2 to,
                                        const Preferences& steps) {
        const auto place = [&](glm::vec2 at) {
            const glm::dvec3 axis =
                grip.way && glm::length(*grip.way) > 0 ? glm::normalize(*grip.way) : glm::dvec3{0};
            return grip.way
                       ? axis * projector.along_axis(at, grip.place, axis)
                       : projector.on_plane(at, grip.place, projector.toward_camera(grip.place));
        };
        slide(edited, grip, place(to) - place(from), steps.move_snap);
    };
    return Handle{fmt::format("{} {} {}", grip.field.module, grip.field.parameter, grip.index),
                  Look::Dot,
                  {*point},
                  color,
                  grip.field,
                  drag,
                  grip};
}

} // namespace mote::editor
