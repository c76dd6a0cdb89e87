#include "render/preview_scene.hpp"

#include <algorithm>

namespace mote {

void draw_preview_scene(const PreviewScene& scene, const DrawContext& context,
                        const Lighting& lighting) {
    const bool opaque = scene.floor || scene.figure;
    const gpu::RenderTarget& target =
        opaque ? context.targets.hdr_color_with_depth() : context.targets.hdr_color();
    const std::string flags =
        std::string{scene.floor ? "FLOOR" : ""} + (scene.figure ? " FIGURE" : "");

    gpu::Pass pass{context.simulation.device().program(
        assemble({"screen.vert", "preview/scene.frag"}, {}, flags))};
    lighting.bind(context.bind(pass))
        .set("grid_radius", std::max(1.2F * context.view.subject_distance, 2.0F))
        .set("grid_strength", scene.grid ? 1.0F : 0.0F)
        .set("figure_position", glm::vec3{scene.figure.value_or(glm::dvec3{0})})
        .draw_fullscreen(target, opaque ? gpu::Blend::DepthTested : gpu::Blend::Replace);
}

void draw_colliders(const DrawContext& context) {
    for (const RunningEmitter& emitter : context.simulation.emitters()) {
        if (emitter.compiled().has_colliders) {
            const gpu::SharedProgram program = context.simulation.device().shared_program(assemble(
                {"screen.vert", "preview/colliders.frag"}, emitter.compiled().generated_code));
            gpu::Pass pass{*program};
            context.bind(emitter.bind_for_reading(pass, context.simulation.buffers()))
                .set("instance_index", 0U)
                .set("ray_length", 4 * context.view.subject_distance)
                .draw_fullscreen(context.targets.hdr_color(), gpu::Blend::Over);
        }
    }
}

} // namespace mote
