#include "runtime/effect_loader.hpp"

#include "core/scoped_value.hpp"

namespace mote {
namespace {

/// Plays one step of an effect and draws it out of sight, because a driver may finish compiling a
/// program only when it first runs. Returns false if it stopped at `max_first_runs` of those.
bool warm_up(LoadedEffect& effect, int max_first_runs) {
    Simulation& simulation = effect.simulation();
    gpu::Device& device = simulation.device();
    const ScopedValue limit{device.first_runs_left, max_first_runs};

    const InstanceId id = simulation.add_instance();
    simulation.set_reports_events(id, false);
    simulation.force_step(id);
    static_cast<void>(effect.measure_statuses());

    constexpr glm::ivec2 size{11, 11}; // Like a game's view, it is not a power of two.
    const FrameTargets targets{device, size};
    const View view{effect.effect().camera, size};
    for (const bool with_depth : {false, true}) {
        targets.begin(view);
        (with_depth ? targets.hdr_color_with_depth() : targets.hdr_color()).clear(glm::vec4{0});
        DrawQueue queue;
        effect.renderer().add_draws(queue, simulation, view, targets, {.warms_up = true},
                                    {{id, {{0, 0}, size}}});
        queue.submit();
    }
    simulation.remove_instance(id);
    --simulation.instances_made;
    return device.first_runs_left >= 0;
}

} // namespace

void EffectLoader::read() {
    if (effect_ || !result_) {
        return;
    }
    result_ = find_source_()
                  .and_then([&](EffectSource source) {
                      files_ = std::make_unique<EffectFiles>(std::move(source));
                      return files_->read();
                  })
                  .map([&](Effect effect) {
                      effect_ = std::move(effect);
                      return std::optional<std::uint64_t>{};
                  });
}

void EffectLoader::create(World& world) {
    gpu::Device& device = world.device();
    const ScopedValue deferring{device.deferred_programs, &unlinked_};
    auto created =
        LoadedEffect::create(device, std::move(files_), *effect_, world.host_resources());
    if (created) {
        std::ranges::copy(world.deferred_programs(), std::back_inserter(unlinked_));
        loaded_ = std::move(*created);
    } else {
        result_ = fail(created.error());
    }
}

void EffectLoader::next_step(World& world, bool at_once) {
    if (!effect_) {
        read();
    } else if (!loaded_) {
        create(world);
    } else if (!unlinked_.empty()) {
        unlinked_.back()->link();
        unlinked_.pop_back();
    } else {
        loaded_->reserve(instances_);
        if (warm_up(*loaded_, at_once ? std::numeric_limits<int>::max() : 1)) {
            result_ = std::optional{world.add(std::move(loaded_))};
        }
    }
}

Result<std::optional<std::uint64_t>>
EffectLoader::step(World& world, std::chrono::steady_clock::time_point deadline) {
    try {
        for (bool first = true;
             result_ && !*result_ && (first || std::chrono::steady_clock::now() < deadline);
             first = false) {
            next_step(world, deadline == std::chrono::steady_clock::time_point::max());
        }
    } catch (const gpu::CompileError& error) {
        const Diagnostics errors = describe_device_error(error, *effect_);
        result_ = fail(loaded_ ? loaded_->files().with_file_name(errors) : errors);
    } catch (const gpu::DeviceError& error) {
        result_ = fail({.cause = error.what()});
        throw;
    }
    return result_;
}

} // namespace mote
