#include "editor/viewport/sketch.hpp"

#include "editor/viewport/figures.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace mote::editor {
namespace {

/// An arrow is this long for each unit of its vector, in spans.
constexpr double arrow_scale = 0.12;

glm::dmat4 frame_at(const glm::dvec3& origin, const glm::dmat3& axes) {
    glm::dmat4 frame{axes};
    frame[3] = {origin, 1};
    return frame;
}

glm::dvec3 placed(const glm::dmat4& frame, const glm::dvec3& point) {
    return frame * glm::dvec4{point, 1};
}

/// Draws one module onto a sketch.
class Sketcher {
public:
    Sketcher(const Module& module, std::string emitter, const Effect& effect, double span)
        : module_(module), emitter_(std::move(emitter)), effect_(effect), span_(span) {}

    [[nodiscard]] Address field(const std::string& parameter) const {
        return parameter.empty() ? Address{} : Address{emitter_, module_.id, parameter};
    }

    [[nodiscard]] std::optional<glm::dvec4> value(const std::string& parameter) const {
        const auto* quantity =
            parameter.empty() ? nullptr : std::get_if<Quantity>(&module_[parameter]);
        return quantity != nullptr
                   ? std::optional{typical(*quantity, declared(parameter), effect_.parameters)}
                   : std::nullopt;
    }

    /// Gives false if the module has no such figure at present.
    bool add_outline(const Outline& outline, const glm::dmat4& frame, Sketch& sketch) {
        const bool chosen =
            std::ranges::any_of(module_.type->parameters, [&](const Parameter& one) {
                return one.name == outline.figure && one.type == ValueType::Choice;
            });
        const auto* name = std::ranges::find(
            figure_names, chosen ? std::get<std::string>(module_[outline.figure]) : outline.figure);
        if (name == figure_names.end()) {
            return false;
        }
        outline_ = &outline;
        const auto figure = static_cast<Figure>(name - figure_names.begin());
        const Hold hold = hold_in(frame);
        const glm::dmat4 local =
            frame * frame_at(value(Role::Position).value_or(glm::dvec4{0}), hold.axes);
        const Measures measures = measure(figure);
        for (std::vector<glm::dvec3> line : lines_of(figure, measures)) {
            for (glm::dvec3& point : line) {
                point = placed(local, point);
            }
            sketch.lines.push_back(std::move(line));
        }
        add_grips(figure, measures, local, sketch);
        sketch.hold = hold;
        return true;
    }

    void add_paths(const glm::dmat4& frame, Sketch& sketch) const {
        for (const Parameter& parameter : module_.type->parameters) {
            if (const auto* path = std::get_if<Path>(&module_[parameter.name])) {
                auto& line = sketch.lines.emplace_back();
                for (const glm::dvec3& place : path->samples(128).places) {
                    line.push_back(placed(frame, place));
                }
                for (int index = 0; const glm::dvec3& point : path->points) {
                    sketch.grips.push_back(
                        {field(parameter.name), index++, placed(frame, point), {}, frame});
                }
            }
        }
    }

private:
    [[nodiscard]] const Parameter& declared(const std::string& parameter) const {
        return module_.type->parameters[module_.type->index_of(parameter)];
    }
    [[nodiscard]] std::string named(Role role) const {
        const auto found = outline_->parameters.find(role);
        return found != outline_->parameters.end() ? found->second : "";
    }
    [[nodiscard]] std::optional<glm::dvec4> value(Role role) const { return value(named(role)); }
    [[nodiscard]] double number(Role role) const { return value(role).value_or(glm::dvec4{0}).x; }
    [[nodiscard]] Address field(Role role) const {
        return value(role) ? field(named(role)) : Address{};
    }

    [[nodiscard]] Hold hold_in(const glm::dmat4& frame) const {
        const auto direction = value(Role::Direction);
        return {
            .origin = placed(
                frame, value(Role::Position).value_or(value(Role::From).value_or(glm::dvec4{0}))),
            .axes = direction ? turn_toward(*direction)
                              : turn_of(value(Role::Rotation).value_or(glm::dvec4{0})),
            .position = field(value(Role::Position) ? Role::Position : Role::From),
            .rotation = field(Role::Rotation),
            .direction = field(Role::Direction),
            .size = field(Role::Size),
            .radius = field(Role::Radius),
            .height = field(Role::Height)};
    }

    [[nodiscard]] Measures measure(Figure figure) const {
        Measures measures{.half = glm::dvec3{number(Role::Radius)},
                          .height = number(Role::Height),
                          .angle = number(Role::Angle),
                          .tube = number(Role::Tube),
                          .from = value(Role::From).value_or(glm::dvec4{0}),
                          .to = value(Role::To).value_or(glm::dvec4{0}),
                          .span = span_};
        if (const auto size = value(Role::Size)) {
            const bool flat = declared(named(Role::Size)).components() == 2;
            measures.half = (flat ? glm::dvec3{size->x, 0, size->y} : glm::dvec3{*size}) / 2.0;
            measures.height = 2 * measures.half.y;
        }
        if (figure == Figure::Arrow) {
            measures.height =
                arrow_scale * span_ *
                glm::length(glm::dvec3{value(Role::Direction).value_or(glm::dvec4{0})});
        }
        return measures;
    }

    void add_grips(Figure figure, const Measures& measures, const glm::dmat4& local,
                   Sketch& sketch) const {
        const auto slider = [&](Role role, int index, const glm::dvec3& at, const glm::dvec3& way) {
            if (value(role)) {
                sketch.grips.push_back(
                    {field(role), index, placed(local, at), glm::dmat3{local} * way});
            }
        };
        const glm::dvec3 x{1, 0, 0};
        const glm::dvec3 y{0, 1, 0};
        const double rise = figure == Figure::Cone ? 1 : 0.5;
        slider(Role::Radius, 0, -x * measures.half.x, -x);
        slider(Role::Height, 0, y * measures.height * rise, y * rise);
        slider(Role::Tube, 0, y * measures.tube - x * measures.half.x, y);
        if (figure == Figure::Cone) {
            const double slope = std::tan(glm::radians(measures.angle));
            const double height = measures.cone_height();
            slider(Role::Angle, 0, y * height - x * (measures.half.x + slope * height),
                   -x * glm::radians(height * (1 + slope * slope)));
        }
        const int sides = value(Role::Size) ? declared(named(Role::Size)).components() : 0;
        for (int side = 0; side < std::min(sides, 3); ++side) {
            const glm::dvec3 out = -glm::dmat3{1}[sides == 2 ? 2 * side : side];
            slider(Role::Size, side, out * measures.half, out / 2.0);
        }
        for (const Role end : {Role::From, Role::To}) {
            if (const auto place = value(end)) {
                sketch.grips.push_back({field(end), 0, placed(local, *place), {}, local});
            }
        }
        if (figure == Figure::Arrow && value(Role::Direction)) {
            sketch.grips.push_back({field(Role::Direction),
                                    0,
                                    placed(local, y * measures.height),
                                    {},
                                    glm::dmat3{arrow_scale * span_}});
        }
    }

    const Module& module_;
    std::string emitter_;
    const Effect& effect_;
    double span_;
    const Outline* outline_ = nullptr;
};

/// Where its parent's particles start, if it has a parent, and then where its own do.
glm::dvec3 start_of(const Effect& effect, const Emitter* emitter) {
    if (emitter == nullptr) {
        return glm::dvec3{0};
    }
    const auto* path = std::get_if<Path>(&emitter->placement["path"]);
    return start_of(effect, find_parent(effect, emitter->id)) +
           glm::dvec3{*Sketcher{emitter->placement, "", effect, 0}.value("position")} +
           (path != nullptr ? path->points.front() : glm::dvec3{0});
}

Sketch sketch_emitter(const Effect& effect, const Emitter& emitter, double span) {
    const Sketcher placement{emitter.placement, emitter.id, effect, span};
    const Hold hold{.origin = start_of(effect, &emitter),
                    .axes = turn_of(*placement.value("rotation")),
                    .position = placement.field("position"),
                    .rotation = placement.field("rotation"),
                    .size = placement.field("scale")};
    Sketch sketch{.subject = {emitter.id}};
    const glm::dmat4 frame =
        glm::scale(frame_at(hold.origin, hold.axes), glm::dvec3{*placement.value("scale")});
    Sketcher shape{emitter.shape, emitter.id, effect, span};
    for (const Outline& outline : emitter.shape.type->outlines) {
        shape.add_outline(outline, frame, sketch);
    }
    shape.add_paths(frame, sketch);
    placement.add_paths(frame_at(start_of(effect, find_parent(effect, emitter.id)) +
                                     glm::dvec3{*placement.value("position")},
                                 glm::dmat3{1}),
                        sketch);
    sketch.hold = hold;
    return sketch;
}

void sketch_modules(const Effect& effect, const Emitter* owner, double span,
                    std::vector<Sketch>& all) {
    const std::string id = owner != nullptr ? owner->id : "";
    for (const Module& module : owner != nullptr ? owner->modules : effect.modules) {
        Sketcher sketcher{module, id, effect, span};
        const Sketch blank{.subject = {id, module.id}, .stage = module.type->stage};
        for (const Outline& outline : module.type->outlines) {
            // An arrow acts everywhere, and is shown where the particles start.
            const glm::dvec3 base =
                outline.figure == "arrow" ? start_of(effect, owner) : glm::dvec3{0};
            if (Sketch sketch = blank;
                sketcher.add_outline(outline, frame_at(base, glm::dmat3{1}), sketch)) {
                all.push_back(std::move(sketch));
            }
        }
        Sketch paths = blank;
        sketcher.add_paths(glm::dmat4{1}, paths);
        if (!paths.grips.empty()) {
            paths.hold = {.origin = paths.grips.front().place,
                          .position = paths.grips.front().field};
            all.push_back(std::move(paths));
        }
    }
}

} // namespace

std::vector<Sketch> sketch_effect(const Effect& effect, const std::string& selected, double span) {
    std::vector<Sketch> all;
    for_each_emitter(effect.emitters, [&](const Emitter& emitter, int depth) {
        if (emitter.id == selected) {
            all.insert(all.begin(), sketch_emitter(effect, emitter, span));
            sketch_modules(effect, &emitter, span, all);
        } else if (depth == 0) {
            all.push_back(
                {.subject = {emitter.id}, .hold = {.origin = start_of(effect, &emitter)}});
        }
    });
    sketch_modules(effect, nullptr, span, all);
    return all;
}

} // namespace mote::editor
