#include "editor/dialogs/export_task.hpp"

#include "export/writers/image_operations.hpp"

namespace mote::editor {

ExportTask::ExportTask(ExportRequest export_request)
    : request(std::move(export_request)), thread_([this](const std::stop_token& stop) {
          Result<ExportSummary> result = run(stop);
          const std::scoped_lock lock{mutex_};
          state_.result = std::move(result);
      }) {}

Result<ExportSummary> ExportTask::run(const std::stop_token& stop) {
    const auto on_progress = [&](double done) {
        const std::scoped_lock lock{mutex_};
        state_.done = done;
        return !stop.stop_requested();
    };
    const auto on_image = [&, remaining = 600](Image image, double seconds) mutable {
        constexpr int longest_side = 400;
        while (std::max(image.size.x, image.size.y) > longest_side) {
            image = downsampled_by_two(image);
        }
        const std::scoped_lock lock{mutex_};
        if (remaining-- > 0) {
            images_.push_back({std::move(image), seconds});
        }
    };
    try {
        Result<ExportSummary> result;
        return context_
            .use([&](gpu::Device& device) {
                result = export_effect(request, &device, {on_progress, on_image});
            })
            .and_then([&] { return result; });
    } catch (const std::exception& error) {
        return fail({.cause = error.what()});
    }
}

ExportTask::State ExportTask::state() const {
    const std::scoped_lock lock{mutex_};
    return state_;
}

std::vector<ExportTask::PreviewImage> ExportTask::take_images() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(images_, {});
}

} // namespace mote::editor
