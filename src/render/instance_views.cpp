#include "render/instance_views.hpp"

#include <algorithm>

namespace mote {
namespace {

/// An effect's emitters need not be near its origin.
glm::vec4 centre_of(const CompiledEffect& effect) {
    Box emitters;
    for (const CompiledEmitter& emitter : effect.emitters) {
        emitters.include(emitter.position);
    }
    return {emitters.empty() ? glm::vec3{0} : emitters.centre(), 1};
}

} // namespace

void InstanceViews::arrange(std::vector<InstanceView> instances, const Simulation& simulation,
                            const View& view) {
    const glm::vec4 centre = centre_of(simulation.effect());
    ranked_ = std::move(instances);
    drawn_count_ = 0;
    for (InstanceView& instance : ranked_) {
        instance.distance =
            view.distance_to(simulation.instance(instance.id).drawn_transform() * centre);
        drawn_count_ += instance.lod_fraction > 0 ? 1 : 0;
    }
    std::ranges::stable_sort(ranked_, {}, [](const InstanceView& one) {
        return std::pair{one.lod_fraction == 0, -one.distance};
    });

    std::vector<Record> records(std::max(simulation.buffers().instances.slot_end(), 1U));
    for (std::uint32_t rank = 0; rank < ranked_.size(); ++rank) {
        const InstanceView& instance = ranked_[rank];
        Record& record = records.at(static_cast<std::size_t>(instance.id));
        const std::uint32_t nearer = drawn_count_ - 1 - rank;
        record.rank = rank;
        record.lod_fraction = instance.lod_fraction;
        record.shadow_grid = nearer < shadowed_count() ? static_cast<std::int32_t>(nearer) : -1;
        record.tint = instance.tint;
        record.host_lights = instance.host_lights;
        records[rank].instance_of_rank = instance.id;
    }
    records_.set(records);
}

} // namespace mote
