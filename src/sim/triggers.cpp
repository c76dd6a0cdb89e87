#include "sim/triggers.hpp"

#include "effect/limits.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

#include <utility>

namespace mote {
namespace {

constexpr std::size_t queue_texels = 1 + 2 * limits::trigger_places;

} // namespace

Triggers::Triggers(gl::Device& device, std::vector<std::string> names, std::size_t instances,
                   const Triggers* previous)
    : names_(std::move(names)),
      queues_(device, gl::Texel::Uvec4, instances * names_.size() * queue_texels),
      calls_(device, gl::Texel::Uvec4, instances * names_.size()) {
    if (previous != nullptr && previous->names_ == names_) {
        queues_.copy_from(previous->queues_, 0, 0, previous->queues_.bytes());
    }
}

void Triggers::empty(InstanceId instance) const {
    for (std::size_t trigger = 0; trigger < names_.size(); ++trigger) {
        queues_.write(std::vector{glm::uvec4{0}},
                      (static_cast<std::size_t>(instance) * names_.size() + trigger) *
                          queue_texels);
    }
}

void Triggers::take_calls(const InstanceTable& table, gl::Device& device) {
    const bool any = std::ranges::any_of(
        table, [](const auto& instance) { return instance && !instance->calls.empty(); });
    if (!std::exchange(has_calls_, any) && !any) {
        return;
    }
    std::vector<glm::uvec4> texels(table.size() * names_.size(), glm::uvec4{0});
    for (std::size_t queue = 0; queue < table.size() * names_.size(); ++queue) {
        const std::optional<Instance>& instance = table[queue / names_.size()];
        texels[queue].y = static_cast<std::uint32_t>(texels.size());
        for (const Call& call : instance ? std::span{instance->calls} : std::span<const Call>{}) {
            if (call.trigger == names_[queue % names_.size()]) {
                const glm::mat4 into_effect = glm::inverse(instance->transform);
                const glm::vec4 place{glm::vec3{into_effect * glm::vec4{call.position, 1}}, 0};
                texels.push_back(glm::floatBitsToUint(place));
                texels.push_back(
                    glm::floatBitsToUint(glm::normalize(into_effect * glm::vec4{call.up, 0})));
                ++texels[queue].x;
            }
        }
    }
    gl::reserve(calls_, device, gl::Texel::Uvec4, texels.size());
    calls_.write(texels);
}

gl::Pass& Triggers::bind_for_reading(gl::Pass& pass) const {
    return pass.reads("queues", queues_)
        .reads("calls", calls_)
        .set("trigger_count", static_cast<GLuint>(names_.size()));
}

gl::Pass& Triggers::bind_for_writing(gl::Pass& pass) const {
    return pass.writes("queues", queues_).set("trigger_count", static_cast<GLuint>(names_.size()));
}

} // namespace mote
