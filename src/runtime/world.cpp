#include "runtime/world.hpp"

#include <algorithm>
#include <random>

namespace mote {

World::World(std::unique_ptr<gpu::Device> device)
    : device_(std::move(device)),
      host_resources_(std::make_shared<HostResources>(deferring_device())), frame_(*device_),
      targets_(*device_, {1, 1}), scene_(std::make_shared<SceneDepth>(*device_)),
      readback_(*device_, {std::bind_front(&World::receive_status, this),
                           std::bind_front(&World::receive_event, this),
                           std::bind_front(&World::receive_point_lights, this)}),
      // Handles start far from any other world's, so that a handle from another context is refused.
      last_handle_(std::uint64_t{std::random_device{}() >> 1U} << 32U) {
    device_->deferred_programs = nullptr;
}

gpu::Device& World::deferring_device() {
    device_->deferred_programs =
        device_->features().shader_compiler ? nullptr : &deferred_programs_;
    return *device_;
}

std::uint64_t World::add(std::unique_ptr<LoadedEffect> effect) {
    effect->simulation().set_scene(scene_);
    effect->simulation().set_quality(quality_);
    return effects_.emplace(new_handle(), std::move(effect)).first->first;
}

std::vector<LoadedEffect*> World::effects() const {
    std::vector<LoadedEffect*> all;
    all.reserve(effects_.size());
    for (const auto& [handle, effect] : effects_) {
        all.push_back(effect.get());
    }
    return all;
}

LoadedEffect* World::find_effect(std::uint64_t effect) {
    const auto found = effects_.find(effect);
    return found != effects_.end() ? found->second.get() : nullptr;
}

std::pair<LoadedEffect*, HostInstance*> World::find_instance(std::uint64_t instance) {
    for (const auto& [handle, effect] : effects_) {
        if (HostInstance* host_instance = effect->find(instance)) {
            return {effect.get(), host_instance};
        }
    }
    return {};
}

void World::set_quality(Quality quality) {
    quality_ = quality;
    for (LoadedEffect* effect : effects()) {
        effect->simulation().set_quality(quality);
    }
}

void World::translate(const glm::vec3& offset) {
    for (LoadedEffect* effect : effects()) {
        effect->translate(offset);
    }
    readback_.translate(offset);
    scene_->translate(offset);
    for (Event& event : events_) {
        event.record.position += offset;
    }
    camera_ = camera_ ? std::optional{*camera_ + offset} : std::nullopt;
}

void World::receive_status(std::uint64_t instance, const Status& status) {
    const auto [effect, host_instance] = find_instance(instance);
    if (effect != nullptr && effect->apply_status(*host_instance, status)) {
        receive_event({.instance = instance,
                       .user = host_instance->user,
                       .record = {.position = host_instance->transform[3]},
                       .finished = true});
        if (host_instance->destroy_when_finished) {
            effect->remove(*host_instance);
        }
    }
}

void World::receive_event(Event event) {
    // A game that never reads its events must not run out of memory.
    constexpr std::size_t max_queued_events = 1U << 16U;
    if (events_.size() == max_queued_events) {
        events_.pop_front();
    }
    events_.push_back(std::move(event));
}

void World::receive_point_lights(std::uint64_t instance, std::vector<PointLight> lights) {
    if (HostInstance* host_instance = find_instance(instance).second) {
        host_instance->point_lights = std::move(lights);
    }
}

void World::update(double seconds) {
    const std::vector<LoadedEffect*> all = effects();
    killed_instances += apply_budget(all, budget, camera_);
    std::exception_ptr failure;
    {
        const gpu::Batch batch{*device_};
        std::vector<LoadedEffect*> changed;
        for (LoadedEffect* effect : all) {
            try {
                if (!effect->instances().empty() && effect->advance(seconds)) {
                    changed.push_back(effect);
                }
            } catch (const gpu::DeviceError&) {
                failure = std::current_exception(); // The other effects play on.
            }
        }
        readback_.request_statuses(all, changed);
    }
    readback_.submit();
    readback_.poll();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void World::copy_scene_depth(const View& view) {
    // WebGPU can only copy the whole of a depth texture.
    const gpu::Texture& depth = targets_.depth();
    gpu::reserve(scene_->depth, *device_, gpu::PixelFormat::Depth, depth.size());
    scene_->depth.copy_from(depth, {{0, 0}, depth.size()});
    scene_->size = targets_.size();
    scene_->has_ground = false;
    scene_->world_to_clip = view.world_to_clip;
    scene_->camera_to_world = view.camera_to_world;
}

void World::draw(const HostView& host) {
    readback_.poll();
    const glm::ivec2 size = host.target.viewport.size;
    targets_.resize(size);
    targets_.begin(host.view);
    camera_ = host.is_main ? glm::vec3{host.view.camera_to_world[3]} : camera_;
    {
        const gpu::Batch batch{*device_};
        host_resources_->lighting.set(host.lights, host.fog);
        DrawQueue queue;
        bool wants_scene = false;
        for (LoadedEffect* effect : effects()) {
            const Simulation& simulation = effect->simulation();
            wants_scene |= host.is_main && std::ranges::any_of(simulation.effect().emitters,
                                                               &CompiledEmitter::reads_scene_depth);
            std::vector<InstanceView> instances = effect->cull(
                {host.view, size, host.mask, host.thin_beyond, host_resources_->lighting});
            if (!instances.empty()) {
                effect->renderer().add_draws(queue, simulation, host.view, targets_,
                                             {host.sky.value_or(effect->effect().scene)},
                                             std::move(instances));
                if (effect->renderer().emits_light()) {
                    readback_.request_point_lights(*effect);
                }
            }
        }
        if (host.depth && (wants_scene || !queue.empty())) {
            frame_.import_depth(*host.depth, host.target, host.view, targets_);
        }
        if (host.depth && wants_scene) {
            copy_scene_depth(host.view);
        }
        if (!queue.empty()) {
            frame_.import_color(host.target, targets_);
            queue.submit();
            frame_.export_color(targets_.hdr_color(), host.target);
        }
    }
    readback_.submit();
}

void World::post_process(const gpu::Viewport& source, const gpu::Viewport& destination,
                         const PostProcessing& post) {
    targets_.resize(source.size);
    frame_.import_color({source}, targets_);
    frame_.export_color(targets_.post_process(post), {destination},
                        device_->backend().encodes_srgb(destination.target));
}

const Event* World::next_event() {
    if (events_.empty()) {
        return nullptr;
    }
    current_event_ = std::move(events_.front());
    events_.pop_front();
    return &current_event_;
}

std::vector<std::pair<PointLight, std::uint64_t>> World::point_lights() const {
    const auto brightness = [](const PointLight& point_light) {
        return point_light.intensity.r + point_light.intensity.g + point_light.intensity.b;
    };
    std::vector<std::pair<PointLight, std::uint64_t>> all;
    for (LoadedEffect* effect : effects()) {
        for (const auto& [handle, host_instance] : effect->instances()) {
            for (const PointLight& point_light : host_instance.point_lights) {
                if (host_instance.is_shown() &&
                    effect->state_of(host_instance).may_have_particles() &&
                    brightness(point_light) > 0) {
                    all.emplace_back(point_light, handle);
                }
            }
        }
    }
    std::ranges::stable_sort(all, std::greater{},
                             [&](const auto& one) { return brightness(one.first); });
    return all;
}

} // namespace mote
