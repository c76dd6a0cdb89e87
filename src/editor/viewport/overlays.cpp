#include "editor/viewport/overlays.hpp"

#include "editor/gizmos/wireframes.hpp"
#include "editor/viewport/orbit.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote::editor {
namespace {

void paint_wire(const Projector& projector, std::span<const glm::dvec3> positions, ImU32 color) {
    for (const auto& piece : projector.line(positions)) {
        paint::line(piece, color);
    }
}

void paint_bounds(const Projector& projector, const Box& box, bool selected) {
    const glm::dvec3 half = box.size() / 2.0F;
    for (const auto& edge : lines_of(OutlineShape::Box, {.half = half})) {
        paint_wire(
            projector,
            std::array{glm::dvec3{box.min} + half + edge[0], glm::dvec3{box.min} + half + edge[1]},
            selected ? theme::text : faded(theme::label, 0.5F));
    }
    if (const auto top = projector.point(glm::dvec3{box.min} + half * glm::dvec3{1, 2, 1});
        top && selected) {
        paint::caption(
            {*top - glm::vec2{em(10), em(2.4F)}, *top + glm::vec2{em(10), 0}},
            fmt::format("{:.2f} × {:.2f} × {:.2f} m", 2 * half.x, 2 * half.y, 2 * half.z), 0.5F);
    }
}

/// Each arrow shows how far its particle moves in a tenth of a second.
void paint_velocities(const Projector& projector, std::span<const EmitterBounds::Sample> samples) {
    for (const auto& [position, velocity] : samples) {
        const auto from = projector.point(position);
        const auto to = projector.point(position + 0.1F * velocity);
        if (from && to && *from != *to) {
            const glm::vec2 direction =
                glm::normalize(*to - *from) * std::min(em(0.35F), glm::distance(*from, *to) / 2);
            const glm::vec2 side = 0.5F * glm::vec2{direction.y, -direction.x};
            paint::line(*from, *to, theme::info);
            paint::polygon(std::array{*to - direction + side, *to, *to - direction - side},
                           theme::info);
        }
    }
}

void paint_overdraw_legend(const Rect& area) {
    const glm::vec2 size{em(3), em(1.2F)};
    glm::vec2 corner{area.centre().x - 2.5F * size.x, area.max.y - em(3.4F)};
    paint::caption({corner - glm::vec2{em(4), 0}, corner + glm::vec2{-em(0.5F), size.y}}, "Layers",
                   1);
    for (int stop = 0; stop < 5; ++stop, corner.x += size.x) {
        const glm::vec4 color = stop < 4 ? FrameTargets::overdraw_scale[stop] : glm::vec4{1};
        paint::fill({corner, corner + size},
                    ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, 1}));
        paint::text({corner, corner + size}, std::to_string(1 << 2 * stop),
                    stop < 2 ? theme::text : theme::gutter, 0.5F);
    }
}

} // namespace

void paint_overlays(const Workspace& workspace, const Projector& projector, const Rect& area) {
    const ViewState& view = workspace.view;
    const std::set<std::string> hidden = view.visibility.hidden(workspace.draft);
    for (const auto& [id, found] : workspace.preview.stats().emitter_bounds()) {
        const bool selected = id == workspace.selection.emitter;
        if (hidden.contains(id) || found.centres.empty() ||
            find_emitter(workspace.draft, id) == nullptr) {
            continue;
        }
        if (view.bounds) {
            paint_bounds(projector, found.centres, selected);
        }
        if (view.velocity && (selected || workspace.selection.emitter.empty())) {
            paint_velocities(projector, found.samples);
        }
    }
    if (view.path.shape != TestPath::Shape::None && view.outlines) {
        constexpr int segments = 96;
        std::vector<glm::dvec3> positions;
        for (int i = 0; i <= segments; ++i) {
            positions.emplace_back(view.path.transform_at(view.path.lap_seconds * i / segments)[3]);
        }
        paint_wire({view.camera, glm::dmat4{1}, area}, positions, theme::faint);
    }
    if (view.overdraw) {
        paint_overdraw_legend(area);
    }
}

void axis_compass(Camera& camera, glm::vec2 centre) {
    const glm::dmat3 view_axes = glm::transpose(axes_of(camera));
    std::array<int, 6> ends{0, 1, 2, 3, 4, 5}; // Each axis, and then each one's opposite.
    const auto direction_of = [&](int end) {
        return glm::vec3{view_axes[end % 3] * (end < 3 ? 1.0 : -1.0)};
    };
    const auto point_of = [&](int end) {
        return centre + glm::vec2{direction_of(end).x, -direction_of(end).y} * em(1.5F);
    };
    std::ranges::sort(ends, std::greater{}, [&](int end) { return direction_of(end).z; });

    int hovered = -1;
    for (const int end : ends) {
        const std::string name = fmt::format("From {}{}", end < 3 ? '+' : '-', "XYZ"[end % 3]);
        if (invisible_button(name.c_str(), Rect::around(point_of(end), em(0.5F)))) {
            look_from(camera, glm::dmat3{end < 3 ? 1.0 : -1.0}[end % 3]);
        }
        tooltip(name);
        hovered = ImGui::IsItemHovered() ? end : hovered;
    }
    std::ranges::reverse(ends);
    for (const int end : ends) {
        const ImU32 color =
            end == hovered ? theme::highlight : theme::axes.at(static_cast<std::size_t>(end % 3));
        if (end < 3) {
            paint::line(centre, point_of(end), color, 0.1F);
            paint::dot(point_of(end), 0.5F, color);
            paint::text(Rect::around(point_of(end), em(0.5F)), std::string{"XYZ"[end]},
                        theme::gutter, 0.5F);
        } else {
            paint::dot(point_of(end), 0.32F, faded(color, 0.5F));
        }
    }
}

} // namespace mote::editor
