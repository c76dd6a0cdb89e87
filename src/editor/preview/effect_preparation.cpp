#include "editor/preview/effect_preparation.hpp"

#include "core/scoped_value.hpp"
#include "editor/preview/pipeline_recording.hpp"

namespace mote::editor {

EffectPreparation::EffectPreparation(Request wanted, gpu::Device& window_device,
                                     FileAssets cached_files, const UploadCache& cached_uploads)
    : request(std::move(wanted)), files(std::move(cached_files)),
      uploads(std::make_shared<UploadCache>(cached_uploads)), window_device_(window_device),
      retained_uploads_(uploads->retain()) {}

std::optional<double> EffectPreparation::fracturing() const {
    const double done = fractured_;
    return done >= 0 ? std::optional{done} : std::nullopt;
}

Result<> EffectPreparation::result() const {
    return failure() ? fail({.cause = *failure()}) : result_;
}

void EffectPreparation::run(gpu::Device* device) {
    const auto stop = [this] {
        fractured_ = -1;
        stop_if_requested();
    };
    const ScopedValue stops_loading{files.on_miss, stop};
    const ScopedValue stops_fracturing{files.on_fracture_progress, [&](double done) {
                                           stop_if_requested();
                                           fractured_ = done;
                                       }};
    is_compiling_ = false;
    report = load_assets(request.effect, files);
    stop();
    is_compiling_ = true;
    if (device != nullptr) {
        const ScopedValue stops_uploading{uploads->on_miss, stop};
        const ScopedValue stops_compiling{device->on_program_request,
                                          [&](const gpu::Program* /*cached*/) { stop(); }};
        compile(*device);
    }
}

void EffectPreparation::compile(gpu::Device& device) {
    gpu::Device::Recording recording;
    std::unique_ptr<Player> player;
    try {
        const ScopedValue records{device.recording, &recording};
        result_ = play_with_placeholders(player, device, request.effect, request.module_policy,
                                         files, uploads);
        if (!result_) {
            return;
        }
        record_passes(*player, request.image_size, request.scene_inputs, request.pool_sizes);
    } catch (const gpu::DeviceError& error) {
        result_ = fail(describe_device_error(error, request.effect));
        return;
    }

    pipelines_.clear();
    for (const auto& [source, cached] : device.programs()) {
        const auto recorded = recording.find(cached.program.get());
        if (recorded == recording.end()) {
            continue;
        }
        pipelines_.push_back({source, cached.program->binary(), recorded->second});
        // This fills the driver's cache for the window. One that has no binaries has no cache.
        for (const gpu::PipelineState& state : recorded->second) {
            stop_if_requested();
            if (!pipelines_.back().binary->empty()) {
                gpu::warm_up(*cached.program, state);
            }
        }
    }
    device.finish(); // Only then does another context see the uploads.
    std::ranges::copy(uploads->retain(), std::back_inserter(retained_uploads_));
    uploads->transfer_to(window_device_);
    programs.emplace();
}

bool EffectPreparation::finish_step() {
    if (!programs || pipelines_.empty()) {
        return true;
    }
    Pipeline& next = pipelines_.back();
    if (!loaded_) {
        loaded_ = window_device_.shared_program(next.source, *next.binary);
    } else if (!next.states.empty()) {
        // llvmpipe finds them in its cache only in the order that the worker compiled them in.
        gpu::warm_up(*loaded_, next.states.front());
        next.states.erase(next.states.begin());
    } else {
        programs->insert(std::exchange(loaded_, nullptr));
        pipelines_.pop_back();
    }
    return false;
}

} // namespace mote::editor
