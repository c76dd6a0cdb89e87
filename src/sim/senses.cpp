#include "sim/senses.hpp"

#include "compiler/constants.hpp"
#include "gl/stopwatch.hpp"
#include "sim/running_emitter.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote {

Senses::Senses(gl::Device& device, const CompiledEmitter& compiled) {
    if (compiled.interactions.is_seen) {
        showing_ = device.shared_program(assemble({"neighbours/show.comp"}, compiled.chunks));
    }
    for (const Glance& glance : compiled.interactions.glances) {
        Chunks chunks = compiled.chunks;
        chunks["glance"] = fmt::format("const int FIRST_MODULE = {}, END_MODULE = {};\n",
                                       glance.first, glance.end);
        const char* flags = !glance.sight                          ? "SEES_NOBODY"
                            : glance.sight->emitter == compiled.id ? "SEES_ITSELF"
                                                                   : "";
        glances_.push_back(
            device.shared_program(assemble({"neighbours/sense.comp"}, chunks, flags)));
    }
}

void Senses::reserve(gl::Device& device, const RunningEmitter& self, StepBuffers& buffers) {
    const Interactions& interactions = self.compiled().interactions;
    if (interactions.is_seen || (interactions.solving && interactions.solving->iterations > 0)) {
        if (!buffers.grid) {
            buffers.grid = std::make_unique<NeighbourGrid>(device);
        }
        buffers.grid->reserve(self.pool(), self.compiled().room.capacity);
        gl::reserve(buffers.bodies, device, gl::Texel::Uvec4,
                    seen_planes * self.pool().slot_count());
    }
}

const RunningEmitter& Senses::look(const Sight& sight, std::span<const RunningEmitter> all,
                                   const StepBuffers& buffers) {
    const RunningEmitter& seen = *std::ranges::find_if(
        all, [&](const RunningEmitter& one) { return one.compiled().id == sight.emitter; });
    const Pool& pool = seen.pool();
    gl::Pass pass{*seen.senses().showing_};
    seen.bind_for_reading(pass, buffers)
        .writes("bodies", buffers.bodies)
        .set("body_count", static_cast<GLuint>(pool.slot_count()))
        .dispatch(pool.live_list());
    buffers.grid->build(pool, seen.compiled().room.capacity, buffers.bodies, sight.reach);
    return seen;
}

gl::Pass& Senses::bind(gl::Pass& pass, const RunningEmitter& seen, const StepBuffers& buffers) {
    return buffers.grid->bind(pass)
        .reads("seen_bodies", buffers.bodies)
        .set("body_count", static_cast<GLuint>(seen.pool().slot_count()));
}

void Senses::run(std::span<const RunningEmitter> all, const StepBuffers& buffers) {
    std::optional<Sight> in_grid;
    const RunningEmitter* seen = nullptr;
    for (const RunningEmitter& emitter : all) {
        const std::vector<Glance>& glances = emitter.compiled().interactions.glances;
        for (std::size_t index = 0; const Glance& glance : glances) {
            const gl::Program& program = *emitter.senses().glances_[index++];
            const gl::Lap lap{program.device(), emitter.compiled().owner};
            if (glance.sight && glance.sight != in_grid) {
                in_grid = glance.sight;
                seen = &look(*glance.sight, all, buffers);
            }
            gl::Pass pass{program};
            if (glance.sight) {
                bind(pass, *seen, buffers);
            }
            emitter.bind_for_stepping(pass, all, buffers)
                .reads("live_list", emitter.pool().live_list())
                .dispatch(emitter.pool().live_list());
        }
    }
}

} // namespace mote
