#include "sim/simulation.hpp"

#include "gpu/gpu_timer.hpp"
#include "sim/emitter_errors.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace mote {
namespace {

/// Returns an instance at the same time under another step rate.
Instance rescaled(Instance instance, double step_ratio) {
    if (step_ratio != 1) {
        instance.clock.playhead = std::round(static_cast<double>(instance.tick) * step_ratio);
        instance.tick = instance.clock.due_tick();
        instance.origin = std::round(instance.origin * step_ratio);
    }
    return instance;
}

void finish_steps(Instance& instance, std::uint64_t tick) {
    instance.tick = tick;
    instance.transform = instance.transform_at(tick);
    instance.teleport_target.reset();
    instance.host_triggers.clear();
}

} // namespace

Simulation::Simulation(gpu::Device& device, std::shared_ptr<const CompiledEffect> effect,
                       const TableBuffer::Sources& tables)
    : device_(device), effect_(effect), buffers_(device) {
    buffers_.tables = std::make_shared<const TableBuffer>(device, tables);
    buffers_.scene = std::make_shared<const SceneDepth>(device);
    rebuild(std::move(effect), 1, Particles::Discard);
}

void Simulation::apply_edit(std::shared_ptr<const CompiledEffect> effect,
                            const TableBuffer::Sources& tables) {
    auto uploaded = tables == buffers_.tables->sources
                        ? buffers_.tables
                        : std::make_shared<const TableBuffer>(device_, tables);
    rebuild(std::move(effect), room_, Particles::Keep);
    buffers_.tables = std::move(uploaded);
    for (std::optional<Instance>& instance : table_) {
        if (instance) {
            ++instance->revision;
        }
    }
    run_due_steps();
}

void Simulation::rebuild(std::shared_ptr<const CompiledEffect> effect, std::size_t room,
                         Particles particles, InstanceMap map) {
    InstanceTable table(map.empty() ? std::max(room, table_.size()) : room);
    InstanceMap kept(table_.size());
    const double step_ratio = effect->step_rate / effect_->step_rate;
    for (std::uint32_t slot = 0; slot < table_.size(); ++slot) {
        if (table_[slot]) {
            const InstanceId id = map.empty() ? InstanceId{slot} : *map[slot];
            table[static_cast<std::size_t>(id)] = rescaled(*table_[slot], step_ratio);
            kept[slot] = table_[slot]->needs_reset ? std::nullopt : std::optional{id};
        }
    }

    std::vector<RunningEmitter> emitters;
    emitters.reserve(effect->emitters.size());
    for (const CompiledEmitter& compiled : effect->emitters) {
        const auto same = std::ranges::find_if(
            emitters_, [&](const RunningEmitter& old) { return old.compiled().id == compiled.id; });
        const bool keeps =
            particles == Particles::Keep && same != emitters_.end() && same->can_become(compiled);
        on_behalf_of(compiled, [&] {
            emitters.emplace_back(device_, compiled, emitters, room,
                                  RunningEmitter::Previous{keeps ? &*same : nullptr, kept,
                                                           static_cast<float>(step_ratio)});
        });
    }
    Triggers triggers{device_, effect->triggers, room};
    if (particles == Particles::Keep) {
        triggers.copy_from(*buffers_.triggers, kept);
    }
    InstanceBuffers instances{device_};
    instances.upload(table, *effect, quality_);
    // Scratch buffers outlast an edit, but not a cut in the room.
    StepBuffers smaller{device_};
    for (const RunningEmitter& emitter : emitters) {
        on_behalf_of(emitter.compiled(),
                     [&] { emitter.reserve(device_, room < room_ ? smaller : buffers_); });
    }

    if (room < room_) {
        smaller.tables = buffers_.tables;
        smaller.scene = buffers_.scene;
        buffers_ = std::move(smaller);
    }
    buffers_.triggers = std::move(triggers);
    buffers_.instances = std::move(instances);
    emitters_ = std::move(emitters);
    effect_ = std::move(effect);
    table_ = std::move(table);
    room_ = room;
    table_changed_ = lists_stale_ = true;
    if (buffers_.instances.resident_count() > 0) {
        for (const RunningEmitter& emitter : emitters_) {
            emitter.pool().list_pages(buffers_.instances);
        }
        lists_stale_ = false;
    }
}

InstanceId Simulation::add_instance(std::optional<std::uint32_t> seed, const glm::mat4& transform) {
    const auto gap = std::ranges::find_if(table_, [](const auto& slot) { return !slot; });
    const auto index = static_cast<std::uint32_t>(gap - table_.begin());
    if (index == limits::instances) {
        throw gpu::DeviceError{"the effect has as many instances as it can"};
    }
    table_.resize(std::max<std::size_t>(table_.size(), index + 1));
    table_[index] = Instance{.seed = seed,
                             .transform = transform,
                             .serial = instances_made++,
                             .origin = effect_->prewarm};
    return InstanceId{index};
}

void Simulation::remove_instance(InstanceId id) {
    clear_instance(id);
    table_[static_cast<std::size_t>(id)].reset();
    while (table_.size() > room_ && !table_.back()) {
        table_.pop_back();
    }
}

InstanceMap Simulation::reserve_instances(std::size_t count) {
    InstanceMap map(table_.size());
    count = std::max<std::size_t>({count, 1,
                                   static_cast<std::size_t>(std::ranges::count_if(
                                       table_, &std::optional<Instance>::has_value))});
    // Instances stay in their slots unless the table must shrink.
    for (std::uint32_t slot = 0, packed = 0; slot < table_.size(); ++slot) {
        if (table_[slot]) {
            map[slot] = InstanceId{count < table_.size() && count != room_ ? packed++ : slot};
        }
    }
    if (count != room_) {
        rebuild(effect_, count, Particles::Keep, map);
    }
    return map;
}

void Simulation::clear_instance(InstanceId id) {
    Instance& instance = at(id);
    lists_stale_ |= instance.may_have_particles();
    instance.needs_reset = true;
    instance.highest_quality = Quality::Low;
}

void Simulation::translate(const glm::vec3& offset) {
    const glm::vec4 shift{offset, 0};
    for (std::optional<Instance>& instance : table_) {
        if (instance) {
            instance->transform[3] += shift;
            instance->transform_path = {};
            if (instance->teleport_target) {
                (*instance->teleport_target)[3] += shift;
            }
            for (HostTrigger& firing : instance->host_triggers) {
                firing.position += offset;
            }
        }
    }
    table_changed_ = true;
}

void Simulation::set_quality(Quality quality) {
    quality_ = quality;
    table_changed_ = true;
}

void Simulation::set_transform_path(InstanceId id, TransformPath transform_path) {
    at(id).transform_path = std::move(transform_path);
}

void Simulation::teleport(InstanceId id, const glm::mat4& transform) {
    Instance& instance = at(id);
    instance.transform_path = {};
    instance.teleport_target = transform;
    instance.transform = instance.may_have_particles() ? instance.transform : transform;
}

void Simulation::fire_trigger(InstanceId id, HostTrigger firing) {
    at(id).host_triggers.push_back(std::move(firing));
    ++at(id).revision;
}

void Simulation::stop(InstanceId id) {
    at(id).stopped = true;
}

void Simulation::kill(InstanceId id) {
    stop(id);
    discard_triggers(id);
    clear_instance(id);
}

void Simulation::set_reports_events(InstanceId id, bool reports_events) {
    at(id).reports_events = reports_events;
}

void Simulation::set_speed(InstanceId id, double speed) {
    at(id).speed = speed;
}

void Simulation::set_view_distance(InstanceId id, std::optional<float> distance) {
    at(id).view_distance = distance;
}

void Simulation::set_idle(InstanceId id) {
    at(id).idle = true;
}

void Simulation::set_measured(InstanceId id, bool measured) {
    at(id).measured = measured;
}

void Simulation::discard_triggers(InstanceId id) {
    at(id).host_triggers.clear();
}

void Simulation::set_seed(InstanceId id, std::optional<std::uint32_t> seed) {
    at(id).seed = seed;
}

void Simulation::set_parameter(InstanceId id, const std::string& name, const glm::dvec4& value) {
    at(id).parameters[name] = value;
}

bool Simulation::advance(double seconds) {
    assert(seconds >= 0);
    for (std::optional<Instance>& instance : table_) {
        if (instance && instance->speed > 0) {
            double& playhead = instance->clock.playhead;
            playhead = instance->is_prewarming()
                           ? std::min(playhead + prewarm_steps_per_update, instance->origin)
                           : playhead + seconds * instance->speed * effect_->step_rate;
        }
    }
    return run_due_steps();
}

void Simulation::play_to(InstanceId id, double steps) {
    at(id).clock.playhead = steps;
    assert(at(id).clock.due_tick() >= at(id).tick);
    run_due_steps();
}

void Simulation::force_step(InstanceId id) {
    at(id).clock.playhead += 1;
    step();
}

void Simulation::show_start(InstanceId id) {
    constexpr double just_after = 1e-5;
    at(id).shown_at_start = true;
    play_to(id, just_after);
}

void Simulation::restart(InstanceId id) {
    // If no other instance is playing, release the memory that edits during playback added.
    const bool alone = std::ranges::all_of(table_, [&](const auto& other) {
        return !other || other->tick == 0 || &*other == &at(id);
    });
    if (alone && std::ranges::any_of(emitters_, &RunningEmitter::has_grown)) {
        clear_instance(id);
        rebuild(effect_, room_, Particles::Discard);
    }
    clear_instance(id);
    at(id).origin = effect_->prewarm;
    at(id).clock = {};
    at(id).tick = 0;
    at(id).stopped = at(id).shown_at_start = false;
    at(id).host_triggers.clear();
    ++at(id).revision;
    at(id).transform = at(id).transform_at(0);
    run_due_steps();
}

std::vector<const gpu::Buffer*> Simulation::state() const {
    std::vector<const gpu::Buffer*> all{&buffers_.triggers->state()};
    for (const RunningEmitter& emitter : emitters_) {
        std::ranges::copy(emitter.pool().state(), std::back_inserter(all));
    }
    return all;
}

Checkpoint Simulation::save() const {
    Checkpoint checkpoint{.instances = table_};
    std::ranges::transform(state(), std::back_inserter(checkpoint.buffers), &gpu::Buffer::copy);
    return checkpoint;
}

std::size_t Simulation::checkpoint_bytes() const {
    std::size_t bytes = 0;
    for (const gpu::Buffer* buffer : state()) {
        bytes += buffer->allocated_bytes();
    }
    return bytes;
}

void Simulation::restore(const Checkpoint& checkpoint) {
    const std::vector<const gpu::Buffer*> buffers = state();
    assert(buffers.size() == checkpoint.buffers.size());
    for (std::size_t i = 0; i < buffers.size(); ++i) {
        assert(buffers[i]->bytes() == checkpoint.buffers[i].bytes());
        buffers[i]->copy_from(checkpoint.buffers[i], 0, 0, buffers[i]->bytes());
    }
    table_ = checkpoint.instances;
    lists_stale_ = true;
    run_due_steps();
}

const Instance& Simulation::instance(InstanceId id) const {
    return table_.at(static_cast<std::size_t>(id)).value();
}

bool Simulation::may_have_particles(const CompiledEmitter& emitter) const {
    return std::ranges::any_of(buffers().instances.residents(), [&](InstanceId id) {
        return instance(id).may_have_particles(emitter);
    });
}

const StepBuffers& Simulation::buffers() const {
    if (std::exchange(table_changed_, false)) {
        buffers_.instances.upload(table_, *effect_, quality_);
    }
    return buffers_;
}

Instance& Simulation::at(InstanceId id) {
    table_changed_ = true;
    return table_.at(static_cast<std::size_t>(id)).value();
}

std::size_t Simulation::skip_idle_steps() {
    std::size_t room = 0;
    for (std::optional<Instance>& instance : table_) {
        if (instance && instance->is_behind()) {
            if (instance->may_have_particles() || instance->may_spawn(*effect_)) {
                room = static_cast<std::size_t>(&instance - table_.data()) + 1;
            } else {
                finish_steps(*instance, instance->clock.due_tick());
            }
        }
    }
    return room;
}

bool Simulation::run_due_steps() {
    const gpu::Batch batch{device_};
    bool stepped = false;
    table_changed_ = true;
    while (const std::size_t needed = skip_idle_steps()) {
        table_changed_ = stepped = true;
        if (needed > room_) {
            rebuild(effect_,
                    std::min<std::size_t>(std::max(2 * room_, table_.size()), limits::instances),
                    Particles::Keep);
        }
        step();
    }
    return stepped;
}

void Simulation::step() {
    const InstanceBuffers& instances = buffers().instances;
    buffers_.triggers->upload_host_triggers(table_, instances.slot_end());
    // An emitter that no instance has played at its quality level has nothing to step.
    Quality highest = quality_;
    bool resets = lists_stale_;
    for (const InstanceId id : instances.residents()) {
        highest = std::max(highest, instance(id).highest_quality);
        if (instance(id).needs_reset) {
            buffers_.triggers->clear_instance(id);
            resets = true;
        }
    }
    const auto is_active = [&](const RunningEmitter& emitter) {
        return resets || emitter.compiled().min_quality <= highest;
    };

    for (const RunningEmitter& emitter : emitters_) {
        if (lists_stale_ && emitter.reads_page_list()) {
            emitter.pool().list_pages(instances);
        }
    }
    SenseStage::run(emitters_, buffers_);
    for (const RunningEmitter& emitter : emitters_) {
        if (is_active(emitter)) {
            const gpu::GpuTimerScope timer{device_, emitter.compiled().owner};
            emitter.step(emitters_, buffers_);
        }
    }
    std::vector<bool> fired(effect_->triggers.size());
    for (const RunningEmitter& emitter : emitters_) {
        if (is_active(emitter)) {
            emitter.fire(buffers_, fired);
        }
    }
    if (event_readback_ && std::ranges::count(fired, true) > 0) {
        event_readback_->gather(buffers_);
    }

    for (const InstanceId id : instances.residents()) {
        if (Instance& instance = at(id); instance.is_behind()) {
            finish_steps(instance, instance.tick + 1);
            instance.needs_reset = instance.idle = false;
            instance.highest_quality = std::max(instance.highest_quality, quality_);
        }
    }
    buffers_.instances.forget_removed();
    lists_stale_ = false;
}

} // namespace mote
