#include "render/readback/bounds_query.hpp"

#include "compiler/constants.hpp"
#include "render/readback/ordered_bits.hpp"

#include <array>

namespace mote {
namespace {

/// Mirrors shaders/passes/readback/bounds_query.comp.
struct GpuEmitterBounds {
    OrderedBox centres;
    std::uint32_t on_screen;
    std::uint32_t nearness;
    std::array<std::uint32_t, bounds_query_samples> claims;
    std::array<std::array<glm::vec4, 2>, bounds_query_samples> samples;
};

EmitterBounds bounds_of_emitter(const GpuEmitterBounds& result) {
    EmitterBounds found{.centres = result.centres.box(),
                        .on_screen = result.on_screen,
                        .from_pointer = -from_ordered_bits(result.nearness)};
    for (std::size_t i = 0; i < bounds_query_samples; ++i) {
        if (result.claims.at(i) > 0) {
            found.samples.push_back({result.samples.at(i)[0], result.samples.at(i)[1]});
        }
    }
    return found;
}

} // namespace

BoundsQuery::BoundsQuery(const Simulation& simulation, const View& view, glm::vec2 size,
                         glm::vec2 pointer)
    : device_(simulation.device()), queue_(device_) {
    const gpu::Buffer results{device_, gpu::Texel::Uvec4,
                              simulation.emitters().size() * sizeof(GpuEmitterBounds) /
                                  sizeof(glm::uvec4)};
    std::vector<std::string> emitters;
    const gpu::Program& program =
        simulation.device().program(assemble({"readback/bounds_query.comp"}));
    for (const RunningEmitter& emitter : simulation.emitters()) {
        const Pool& pool = emitter.pool();
        emitters.push_back(emitter.compiled().id);
        if (!simulation.may_have_particles(emitter.compiled())) {
            continue;
        }
        gpu::Pass{program}
            .reads("live_list", pool.live_list())
            .reads("particles", pool.particles())
            .reads("slices", pool.slices())
            .writes("QueryResults", results)
            .set("streams", pool.layout().streams())
            .set("emitter_index", static_cast<std::uint32_t>(emitters.size() - 1))
            .set("to_clip", view.world_to_clip * simulation.instance({}).transform)
            .set("pointer", pointer)
            .set("screen_size", size)
            .dispatch(pool.live_list());
    }
    queue_.request<GpuEmitterBounds>(
        results, 0, emitters.size(), [this, emitters](const std::vector<GpuEmitterBounds>& all) {
            for (std::size_t index = 0; index < all.size(); ++index) {
                results_[emitters[index]] = bounds_of_emitter(all[index]);
            }
        });
    queue_.submit();
}

bool BoundsQuery::ready() {
    queue_.poll();
    return queue_.idle();
}

BoundsQuery::Results BoundsQuery::read() {
    while (!ready()) {
        device_.finish();
    }
    return results_;
}

} // namespace mote
