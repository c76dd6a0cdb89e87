#include "sim/inspection.hpp"

#include "compiler/constants.hpp"

#include <algorithm>

namespace mote {

Slice read_slice(const RunningEmitter& emitter, InstanceId instance) {
    return emitter.pool().slices().read<Slice>(static_cast<std::size_t>(instance), 1).front();
}

void read_particles(const Simulation& simulation, const RunningEmitter& emitter,
                    InstanceId instance,
                    const std::function<void(std::span<const ParticleRecord>)>& take) {
    constexpr std::uint32_t batch_pages = 256;
    constexpr std::size_t texels_per_page = page_size * sizeof(ParticleRecord) / sizeof(glm::uvec4);
    gl::Device& device = simulation.device();
    const gl::SharedProgram program =
        device.shared_program(assemble({"sim/inspect.comp"}, emitter.compiled().chunks));
    const Slice slice = read_slice(emitter, instance);
    const gl::Buffer batch{device, gl::Texel::Uvec4,
                           std::min(slice.used, batch_pages) * texels_per_page};

    for (std::uint32_t done = 0; done < slice.used; done += batch_pages) {
        const std::uint32_t pages = std::min(slice.used - done, batch_pages);
        gl::Pass pass{*program};
        emitter.bind_for_reading(pass, simulation.buffers())
            .writes("Records", batch)
            .set("first_position", slice.list_first + done)
            .dispatch(pages);
        auto records = batch.read<ParticleRecord>(0, std::size_t{pages} * page_size);
        std::erase_if(records, [](const ParticleRecord& record) { return record.age < 0; });
        take(records);
    }
}

} // namespace mote
