#include "render/stage.hpp"

#include <algorithm>

namespace mote {

void draw_stage(const Scenery& scenery, const Shot& shot, const Lighting& lighting) {
    const bool solid = scenery.floor || scenery.figure;
    const gl::Target& target = solid ? shot.canvas.light_with_depth() : shot.canvas.light();
    const std::string flags =
        std::string{scenery.floor ? "FLOOR" : ""} + (scenery.figure ? " FIGURE" : "");

    gl::Pass pass{
        shot.simulation.device().program(assemble({"screen.vert", "draw/stage.frag"}, {}, flags))};
    lighting
        .bind(shot.bind(pass))

        .set("grid_reach", std::max(1.2F * shot.view.subject_distance, 2.0F))
        .set("grid_strength", scenery.grid ? 1.0F : 0.0F)
        .set("figure_place", glm::vec3{scenery.figure.value_or(glm::dvec3{0})})
        .draw_screen(target, solid ? gl::Blend::Nearest : gl::Blend::Replace);
}

void draw_colliders(const Shot& shot) {
    for (const RunningEmitter& emitter : shot.simulation.emitters()) {
        if (emitter.compiled().has_colliders) {
            const gl::SharedProgram program = shot.simulation.device().shared_program(
                assemble({"screen.vert", "draw/colliders.frag"}, emitter.compiled().chunks));
            gl::Pass pass{*program};
            shot.bind(emitter.bind_for_reading(pass, shot.simulation.buffers()))
                .set("shown_instance", 0U)
                .set("reach", 4 * shot.view.subject_distance)
                .draw_screen(shot.canvas.light(), gl::Blend::Over);
        }
    }
}

} // namespace mote
