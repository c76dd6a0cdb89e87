#include "sim/triggers.hpp"

#include "effect/limits.hpp"

namespace mote {
namespace {

constexpr std::size_t queue_texels = 1 + 2 * limits::trigger_places;

} // namespace

Triggers::Triggers(gl::Device& device, std::vector<std::string> names, std::size_t instances,
                   const Triggers* previous)
    : names_(std::move(names)),
      queues_(device, gl::Texel::Uvec4, instances * names_.size() * queue_texels) {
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

gl::Pass& Triggers::bind_for_reading(gl::Pass& pass) const {
    return pass.reads("queues", queues_).set("trigger_count", static_cast<GLuint>(names_.size()));
}

gl::Pass& Triggers::bind_for_writing(gl::Pass& pass) const {
    return pass.writes("Queues", queues_).set("trigger_count", static_cast<GLuint>(names_.size()));
}

} // namespace mote
