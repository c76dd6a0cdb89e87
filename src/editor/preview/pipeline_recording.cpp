#include "editor/preview/pipeline_recording.hpp"

#include "render/readback/bounds_query.hpp"
#include "render/readback/overdraw_readback.hpp"

namespace mote::editor {
namespace {

void record_step(Simulation& simulation) {
    simulation.force_step({});
    // These run after a seek, and after an edit that changes what a particle stores.
    const Pool& pool = simulation.emitters().front().pool();
    pool.list_pages(simulation.buffers().instances);
    pool.copy_from(pool, {}, 1);
}

void record_frame(Player& player, glm::ivec2 size, const SceneInputs& inputs) {
    const Simulation& simulation = player.simulation();
    const FrameTargets targets{simulation.device(), size};
    const View view{simulation.effect().camera, size};
    player.draw(view, targets, inputs);
    if (inputs.auxiliary_pass) {
        targets.visualize_overdraw();
        OverdrawReadback{simulation.device()}.request(targets);
    } else {
        targets.post_process({.bloom = 0});
        targets.post_process({.bloom = 1});
    }
    targets.splat_sums().clear();
    const BoundsQuery query{simulation, view, size};
}

} // namespace

void record_passes(Player& player, glm::ivec2 size, SceneInputs inputs,
                   const Simulation::PoolSizes& pool_sizes) {
    inputs.warms_up = true;
    inputs.hidden.clear();
    Simulation& simulation = player.simulation();
    simulation.add_instance();
    simulation.enable_event_readback();
    const auto record = [&] {
        if (!simulation.emitters().empty()) {
            record_step(simulation);
        }
        record_frame(player, size, inputs);
    };
    // The pools have their planned sizes again after a restart.
    record();
    simulation.grow_pools(pool_sizes);
    if (simulation.has_grown()) {
        record();
    }
}

bool have_same_passes(const PreviewScene& first, const PreviewScene& second) {
    const auto parts = [](const PreviewScene& scene) {
        return std::tuple{scene.floor, scene.figure.has_value(), scene.character,
                          scene.level.has_value(), scene.backdrop.has_value()};
    };
    return parts(first) == parts(second);
}

bool have_same_passes(const SceneInputs& first, const SceneInputs& second) {
    return with_passes_of(first, second) == second;
}

SceneInputs with_passes_of(const SceneInputs& recorded, SceneInputs inputs) {
    if (!have_same_passes(recorded.scene, inputs.scene)) {
        inputs.scene = recorded.scene;
    }
    inputs.draws_scene = recorded.draws_scene;
    inputs.colliders = recorded.colliders;
    inputs.auxiliary_pass = recorded.auxiliary_pass;
    return inputs;
}

} // namespace mote::editor
