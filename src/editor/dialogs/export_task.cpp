#include "editor/dialogs/export_task.hpp"

#include "export/writers/image_operations.hpp"

namespace mote::editor {

ExportTask::ExportTask(ExportRequest export_request, Until until)
    : request(std::move(export_request)), thread_([this, until](const std::stop_token& stop) {
          Result<ExportSummary> result = run(stop, until);
          const std::scoped_lock lock{mutex_};
          state_.result = std::move(result);
      }) {}

Result<ExportSummary> ExportTask::run(const std::stop_token& stop, Until until) {
    const auto on_progress = [&](double done) {
        const std::scoped_lock lock{mutex_};
        state_.done = done;
        return !stop.stop_requested() && !(until == Until::View && state_.view);
    };
    const auto on_image = [&, pixels_left = std::int64_t{60'000'000}](FlipbookFrame frame) mutable {
        constexpr int longest_side = 400;
        const int factor =
            (std::max(frame.color.size.x, frame.color.size.y) - 1) / longest_side + 1;
        for (Image* pass : frame.passes()) {
            *pass = downsampled(*pass, factor);
            pixels_left -= std::ssize(pass->pixels);
        }
        const std::scoped_lock lock{mutex_};
        if (pixels_left > 0) {
            images_.push_back(std::move(frame));
        }
    };
    const auto on_view = [&](const Camera& camera, bool loops) {
        const std::scoped_lock lock{mutex_};
        state_.view = camera;
        state_.loops = loops;
    };
    try {
        Result<ExportSummary> result;
        return context_
            .use([&](gpu::Device& device) {
                result = export_effect(request, &device, {on_progress, on_image, on_view});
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

std::vector<FlipbookFrame> ExportTask::take_images() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(images_, {});
}

} // namespace mote::editor
