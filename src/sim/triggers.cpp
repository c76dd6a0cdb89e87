#include "sim/triggers.hpp"

#include "effect/model/limits.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

namespace mote {
namespace {

constexpr std::size_t queue_texels = 1 + 2 * limits::trigger_positions;

} // namespace

Triggers::Triggers(gpu::Device& device, std::vector<std::string> names, std::size_t instances)
    : names_(std::move(names)),
      queues_(device, gpu::Texel::Uvec4, instances * names_.size() * queue_texels),
      host_triggers_(device) {}

void Triggers::copy_from(const Triggers& old, const InstanceMap& map) const {
    const std::size_t bytes = names_.size() * queue_texels * sizeof(glm::uvec4);
    for (std::size_t slot = 0; slot < map.size(); ++slot) {
        if (map[slot] && bytes > 0 && old.names_ == names_) {
            queues_.copy_from(old.queues_, slot * bytes,
                              static_cast<std::size_t>(*map[slot]) * bytes, bytes);
        }
    }
}

void Triggers::clear_instance(InstanceId instance) const {
    for (std::size_t trigger = 0; trigger < names_.size(); ++trigger) {
        queues_.write(std::vector{glm::uvec4{0}},
                      (static_cast<std::size_t>(instance) * names_.size() + trigger) *
                          queue_texels);
    }
}

void Triggers::upload_host_triggers(const InstanceTable& table, std::size_t slot_end) {
    const std::size_t queues = std::min(slot_end, table.size()) * names_.size();
    std::vector<glm::uvec4> texels(queues, glm::uvec4{0});
    for (std::size_t queue = 0; queue < queues; ++queue) {
        const std::optional<Instance>& instance = table[queue / names_.size()];
        texels[queue].y = static_cast<std::uint32_t>(texels.size());
        for (const HostTrigger& firing :
             instance ? std::span{instance->host_triggers} : std::span<const HostTrigger>{}) {
            if (firing.trigger == names_[queue % names_.size()]) {
                const glm::mat4 into_effect = glm::inverse(instance->transform);
                const glm::vec4 position{glm::vec3{into_effect * glm::vec4{firing.position, 1}}, 0};
                texels.push_back(glm::floatBitsToUint(position));
                texels.push_back(
                    glm::floatBitsToUint(glm::normalize(into_effect * glm::vec4{firing.up, 0})));
                ++texels[queue].x;
            }
        }
    }
    host_triggers_.set(texels);
}

gpu::Pass& Triggers::bind_for_reading(gpu::Pass& pass) const {
    return pass.reads("trigger_queues", queues_)
        .reads("host_triggers", host_triggers_)
        .set("trigger_count", static_cast<std::uint32_t>(names_.size()));
}

gpu::Pass& Triggers::bind_for_writing(gpu::Pass& pass) const {
    return pass.writes("trigger_queues", queues_)
        .set("trigger_count", static_cast<std::uint32_t>(names_.size()));
}

} // namespace mote
