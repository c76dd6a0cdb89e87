#include "sim/census.hpp"

namespace mote {

void Census::poll(const Simulation& simulation, InstanceId instance) {
    if (fence_) {
        if (!fence_->passed()) {
            return;
        }
        const std::vector<Slice> slices = staging_.read<Slice>(0, requested_.size());
        latest_.clear();
        for (std::size_t i = 0; i < slices.size(); ++i) {
            latest_[requested_[i].first] = population_of(slices[i], requested_[i].second);
        }
    }

    const auto emitters = simulation.emitters();
    gl::reserve(staging_, simulation.device(), gl::Texel::Uint,
                emitters.size() * sizeof(Slice) / sizeof(std::uint32_t));
    requested_.clear();
    for (const RunningEmitter& emitter : emitters) {
        staging_.copy_from(emitter.pool().slices(),
                           static_cast<std::size_t>(instance) * sizeof(Slice),
                           requested_.size() * sizeof(Slice), sizeof(Slice));
        requested_.emplace_back(emitter.compiled().id, emitter.capacity());
    }
    fence_.emplace(simulation.device());
}

} // namespace mote
