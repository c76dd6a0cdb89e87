#include "sim/simulation.hpp"

#include "gl/stopwatch.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace mote {

Simulation::Simulation(gl::Device& device, std::shared_ptr<const CompiledEffect> effect,
                       const Tables::Sources& tables)
    : device_(device), effect_(effect) {
    buffers_.tables = std::make_shared<const Tables>(device, tables);
    buffers_.scene = std::make_shared<const SceneDepth>(device);
    rebuild(std::move(effect), 1, Particles::Discard);
}

void Simulation::adopt(std::shared_ptr<const CompiledEffect> effect,
                       const Tables::Sources& tables) {
    auto uploaded = tables == buffers_.tables->sources
                        ? buffers_.tables
                        : std::make_shared<const Tables>(device_, tables);
    rebuild(std::move(effect), table_.size(), Particles::Keep);
    buffers_.tables = std::move(uploaded);
}

void Simulation::rebuild(std::shared_ptr<const CompiledEffect> effect, std::size_t instances,
                         Particles particles) {
    const double step_ratio = effect->step_rate / effect_->step_rate;
    std::vector<RunningEmitter> emitters;
    for (const CompiledEmitter& compiled : effect->emitters) {
        const auto same = std::ranges::find_if(
            emitters_, [&](const RunningEmitter& old) { return old.compiled().id == compiled.id; });
        const bool kept = particles == Particles::Keep && same != emitters_.end() &&
                          same->compiled().brood == compiled.brood;
        emitters.emplace_back(device_, compiled, instances, kept ? &*same : nullptr, step_ratio);
        emitters.back().reserve(device_, emitters, buffers_);
    }

    const bool kept = particles == Particles::Keep && buffers_.triggers;
    buffers_.triggers =
        Triggers{device_, effect->triggers, instances, kept ? &*buffers_.triggers : nullptr};

    emitters_ = std::move(emitters);
    effect_ = std::move(effect);
    table_.resize(instances);
    for (std::optional<Instance>& instance : table_) {
        if (instance && step_ratio != 1) {
            instance->clock.playhead = std::round(static_cast<double>(instance->tick) * step_ratio);
            instance->tick = instance->clock.due_tick();
            instance->origin = std::round(instance->origin * step_ratio);
        }
    }
    catch_up();
}

InstanceId Simulation::add_instance(std::optional<std::uint32_t> seed, const glm::mat4& transform) {
    const auto gap = std::ranges::find_if(table_, [](const auto& slot) { return !slot; });
    const auto index = static_cast<std::uint32_t>(gap - table_.begin());
    if (index == limits::instances) {
        throw gl::DeviceError{"the effect has as many instances as it can"};
    }
    if (index == table_.size()) {
        rebuild(effect_, std::min<std::size_t>(2 * table_.size(), limits::instances),
                Particles::Keep);
    }
    table_[index] = Instance{.seed = seed,
                             .transform = transform,
                             .serial = instances_made_++,
                             .origin = effect_->prewarm};
    table_changed_ = true;
    return InstanceId{index};
}

void Simulation::remove_instance(InstanceId id) {
    table_.at(static_cast<std::size_t>(id)).reset();
    table_changed_ = true;
    empty(id);
}

void Simulation::reserve_instances(std::size_t count) {
    if (count > table_.size()) {
        rebuild(effect_, count, Particles::Keep);
    }
}

void Simulation::empty(InstanceId id) const {
    for (const RunningEmitter& emitter : emitters_) {
        emitter.pool().empty(id);
    }
    buffers_.triggers->empty(id);
}

void Simulation::set_route(InstanceId id, Route route) {
    at(id).route = std::move(route);
}

void Simulation::teleport(InstanceId id, const glm::mat4& transform) {
    Instance& instance = at(id);
    instance.route = {};
    instance.jump = transform;
    instance.transform = instance.tick == 0 ? transform : instance.transform;
    ++instance.revision;
}

void Simulation::call(InstanceId id, Call firing) {
    at(id).calls.push_back(std::move(firing));
    ++at(id).revision;
}

void Simulation::stop(InstanceId id) {
    at(id).stopped = true;
}

void Simulation::kill(InstanceId id) {
    stop(id);
    at(id).calls.clear();
    empty(id);
}

void Simulation::set_heard(InstanceId id, bool heard) {
    at(id).heard = heard;
}

void Simulation::set_share(InstanceId id, float share) {
    if (instance(id).share != share) {
        at(id).share = share;
    }
}

void Simulation::set_seed(InstanceId id, std::optional<std::uint32_t> seed) {
    at(id).seed = seed;
}

void Simulation::set_parameter(InstanceId id, const std::string& name, const glm::dvec4& value) {
    at(id).parameters[name] = value;
}

void Simulation::advance(double seconds) {
    assert(seconds >= 0);
    for (std::optional<Instance>& instance : table_) {
        if (instance) {
            double& playhead = instance->clock.playhead;
            playhead = instance->warming() ? std::min(playhead + prewarm_slice, instance->origin)
                                           : playhead + seconds * effect_->step_rate;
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
    empty(id);
    at(id).origin = effect_->prewarm;
    at(id).clock = {};
    at(id).tick = 0;
    at(id).stopped = false;
    at(id).calls.clear();
    ++at(id).revision;
    at(id).transform = at(id).transform_at(0);
    catch_up();
}

std::vector<const gl::Buffer*> Simulation::state() const {
    std::vector<const gl::Buffer*> all{&buffers_.triggers->state()};
    for (const RunningEmitter& emitter : emitters_) {
        std::ranges::copy(emitter.pool().state(), std::back_inserter(all));
    }
    return all;
}

Checkpoint Simulation::save() const {
    Checkpoint checkpoint{.instances = table_};
    std::ranges::transform(state(), std::back_inserter(checkpoint.buffers), &gl::Buffer::copy);
    return checkpoint;
}

std::size_t Simulation::checkpoint_bytes() const {
    std::size_t bytes = 0;
    for (const gl::Buffer* buffer : state()) {
        bytes += buffer->bytes();
    }
    return bytes;
}

void Simulation::restore(const Checkpoint& checkpoint) {
    const std::vector<const gl::Buffer*> buffers = state();
    assert(buffers.size() == checkpoint.buffers.size());
    for (std::size_t i = 0; i < buffers.size(); ++i) {
        assert(buffers[i]->bytes() == checkpoint.buffers[i].bytes());
        buffers[i]->copy_from(checkpoint.buffers[i], 0, 0, buffers[i]->bytes());
    }
    table_ = checkpoint.instances;
    catch_up();
}

const Instance& Simulation::instance(InstanceId id) const {
    return table_.at(static_cast<std::size_t>(id)).value();
}

const StepBuffers& Simulation::buffers() const {
    if (std::exchange(table_changed_, false)) {
        upload(table_, *effect_, device_, buffers_.instances);
        buffers_.triggers->take_calls(table_, device_);
    }
    return buffers_;
}

Instance& Simulation::at(InstanceId id) {
    table_changed_ = true;
    return table_.at(static_cast<std::size_t>(id)).value();
}

void Simulation::catch_up() {
    const auto behind = [](const auto& instance) { return instance && instance->behind(); };
    for (table_changed_ = true; std::ranges::any_of(table_, behind); table_changed_ = true) {
        Senses::run(emitters_, buffers());
        for (const RunningEmitter& emitter : emitters_) {
            const gl::Lap lap{device_, emitter.compiled().owner};
            emitter.step(emitters_, buffers());
        }
        std::vector<bool> fired(effect_->triggers.size());
        for (const RunningEmitter& emitter : emitters_) {
            emitter.fire(buffers(), fired);
        }
        if (outbox_ && std::ranges::count(fired, true) > 0) {
            outbox_->gather(buffers(), table_.size());
        }
        for (std::optional<Instance>& instance : table_) {
            if (behind(instance)) {
                instance->transform = instance->transform_at(++instance->tick);
                instance->jump.reset();
                instance->calls.clear();
            }
        }
    }
}

} // namespace mote
