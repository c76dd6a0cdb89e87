#include "sim/simulation.hpp"

#include <algorithm>
#include <cassert>

namespace mote {
namespace {

const RunningEmitter* parent_of(const RunningEmitter& emitter,
                                std::span<const RunningEmitter> all) {
    const auto parent = emitter.compiled().parent;
    return parent ? &all[*parent] : nullptr;
}

} // namespace

Simulation::Simulation(gl::Device& device, std::shared_ptr<const CompiledEffect> effect)
    : device_(device), effect_(effect) {
    rebuild(std::move(effect), 1, Particles::Discard);
}

void Simulation::adopt(std::shared_ptr<const CompiledEffect> effect) {
    rebuild(std::move(effect), table_.size(), Particles::Keep);
}

void Simulation::rebuild(std::shared_ptr<const CompiledEffect> effect, std::size_t instances,
                         Particles particles) {
    const double step_ratio = effect->step_rate / effect_->step_rate;
    std::vector<RunningEmitter> emitters;
    for (const CompiledEmitter& compiled : effect->emitters) {
        const auto same = std::ranges::find_if(
            emitters_, [&](const RunningEmitter& old) { return old.compiled().id == compiled.id; });
        const bool kept = particles == Particles::Keep && same != emitters_.end();
        emitters.emplace_back(device_, compiled, instances, kept ? &*same : nullptr, step_ratio);
        emitters.back().reserve(device_, parent_of(emitters.back(), emitters), buffers_);
    }

    emitters_ = std::move(emitters);
    effect_ = std::move(effect);
    table_.resize(instances);
    for (std::optional<Instance>& instance : table_) {
        if (instance && step_ratio != 1) {
            instance->clock.playhead = std::round(static_cast<double>(instance->tick) * step_ratio);
            instance->tick = instance->clock.due_tick();
        }
    }
    catch_up();
}

InstanceId Simulation::add_instance(std::optional<std::uint32_t> seed, const glm::mat4& transform) {
    const auto gap = std::ranges::find_if(table_, [](const auto& slot) { return !slot; });
    const auto index = static_cast<std::uint32_t>(gap - table_.begin());
    if (index == table_.size()) {
        rebuild(effect_, 2 * table_.size(), Particles::Keep);
    }
    table_[index] = Instance{.seed = seed, .transform = transform, .serial = instances_made_++};
    catch_up();
    return InstanceId{index};
}

void Simulation::remove_instance(InstanceId id) {
    table_.at(static_cast<std::size_t>(id)).reset();
    for (const RunningEmitter& emitter : emitters_) {
        emitter.pool().empty(id);
    }
}

void Simulation::advance(double seconds) {
    assert(seconds >= 0);
    for (std::optional<Instance>& instance : table_) {
        if (instance) {
            instance->clock.playhead += seconds * effect_->step_rate;
        }
    }
    catch_up();
}

void Simulation::play_to(InstanceId id, double steps) {
    at(id).clock.playhead = steps;
    assert(at(id).clock.due_tick() >= at(id).tick);
    catch_up();
}

void Simulation::restart(InstanceId id) {
    // With nothing else playing, give back the room that edits during play took.
    const bool alone = std::ranges::all_of(table_, [&](const auto& other) {
        return !other || other->tick == 0 || &*other == &at(id);
    });
    if (alone && std::ranges::any_of(emitters_, &RunningEmitter::grown)) {
        rebuild(effect_, table_.size(), Particles::Discard);
    }
    for (const RunningEmitter& emitter : emitters_) {
        emitter.pool().empty(id);
    }
    at(id).clock = {};
    at(id).tick = 0;
    catch_up();
}

const Instance& Simulation::instance(InstanceId id) const {
    return table_.at(static_cast<std::size_t>(id)).value();
}

Instance& Simulation::at(InstanceId id) {
    return table_.at(static_cast<std::size_t>(id)).value();
}

void Simulation::catch_up() {
    const auto behind = [](const auto& instance) { return instance && instance->behind(); };
    upload(table_, *effect_, device_, buffers_.instances);
    while (std::ranges::any_of(table_, behind)) {
        for (const RunningEmitter& emitter : emitters_) {
            emitter.step(parent_of(emitter, emitters_), buffers_);
        }
        for (std::optional<Instance>& instance : table_) {
            if (behind(instance)) {
                ++instance->tick;
            }
        }
        upload(table_, *effect_, device_, buffers_.instances);
    }
}

} // namespace mote
