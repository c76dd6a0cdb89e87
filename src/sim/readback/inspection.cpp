#include "sim/readback/inspection.hpp"

#include "compiler/constants.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace mote {

PoolSlice read_slice(const Simulation& simulation, const RunningEmitter& emitter,
                     InstanceId instance) {
    return simulation.instance(instance).needs_reset
               ? PoolSlice{}
               : emitter.pool()
                     .slices()
                     .read<PoolSlice>(static_cast<std::size_t>(instance), 1)
                     .front();
}

void read_particles(const Simulation& simulation, const RunningEmitter& emitter,
                    InstanceId instance,
                    const std::function<void(std::span<const ParticleRecord>)>& take) {
    constexpr std::uint32_t batch_pages = 256;
    constexpr std::size_t texels_per_page = page_size * sizeof(ParticleRecord) / sizeof(glm::uvec4);
    gpu::Device& device = simulation.device();
    const gpu::SharedProgram program = device.shared_program(
        assemble({"readback/inspect.comp"}, emitter.compiled().generated_code));
    const PoolSlice slice = read_slice(simulation, emitter, instance);
    const gpu::Buffer batch{device, gpu::Texel::Uvec4,
                            std::min(slice.used, batch_pages) * texels_per_page};

    for (std::uint32_t done = 0; done < slice.used; done += batch_pages) {
        const std::uint32_t pages = std::min(slice.used - done, batch_pages);
        gpu::Pass pass{*program};
        emitter.bind_for_reading(pass, simulation.buffers())
            .writes("Records", batch)
            .set("first_list_index", slice.list_first + done)
            .dispatch(pages);
        auto records = batch.read<ParticleRecord>(0, std::size_t{pages} * page_size);
        std::erase_if(records, [](const ParticleRecord& record) { return record.age < 0; });
        take(records);
    }
}

void read_world_particles(const Simulation& simulation, const RunningEmitter& emitter,
                          InstanceId instance,
                          const std::function<void(std::span<const ParticleRecord>)>& take) {
    const glm::mat4& transform = simulation.instance(instance).transform;
    if (transform == glm::mat4{1}) {
        return read_particles(simulation, emitter, instance, take);
    }
    const glm::quat rotation = glm::quat_cast(transform);
    read_particles(simulation, emitter, instance, [&](std::span<const ParticleRecord> batch) {
        std::vector<ParticleRecord> moved{batch.begin(), batch.end()};
        for (ParticleRecord& p : moved) {
            const glm::quat q = rotation * glm::quat{p.orientation.w, glm::vec3{p.orientation}};
            p.position = transform * glm::vec4{p.position, 1};
            p.velocity = rotation * p.velocity;
            p.orientation = {q.x, q.y, q.z, q.w};
        }
        take(moved);
    });
}

} // namespace mote
