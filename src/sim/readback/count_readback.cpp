#include "sim/readback/count_readback.hpp"

namespace mote {

void CountReadback::poll(const Simulation& simulation, InstanceId instance) {
    if (!queue_) {
        queue_.emplace(simulation.device());
    }
    queue_->poll();
    if (!queue_->idle()) {
        return;
    }
    queue_->then([this] { latest_.clear(); });
    for (const RunningEmitter& emitter : simulation.emitters()) {
        queue_->request<PoolSlice>(emitter.pool().slices(), static_cast<std::size_t>(instance), 1,
                                   [this, id = emitter.compiled().id, capacity = emitter.capacity(),
                                    stale = simulation.instance(instance).needs_reset](
                                       const std::vector<PoolSlice>& slices) {
                                       latest_[id] = counts_of(stale ? PoolSlice{} : slices.front(),
                                                               capacity);
                                   });
    }
    queue_->submit();
}

} // namespace mote
