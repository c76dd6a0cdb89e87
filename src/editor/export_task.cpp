#include "editor/export_task.hpp"

#include "export/pixels.hpp"

namespace mote::editor {

ExportTask::ExportTask(ExportOrder wanted)
    : order(std::move(wanted)), thread_([this](const std::stop_token& stop) {
          Result<ExportSummary> outcome = run(stop);
          const std::scoped_lock lock{mutex_};
          state_.outcome = std::move(outcome);
      }) {}

Result<ExportSummary> ExportTask::run(const std::stop_token& stop) {
    const auto on_progress = [&](double done) {
        const std::scoped_lock lock{mutex_};
        state_.done = done;
        return !stop.stop_requested();
    };
    const auto on_picture = [&, left = 600](Image image, double seconds) mutable {
        constexpr int longest_side = 400;
        while (std::max(image.size.x, image.size.y) > longest_side) {
            image = halved(image);
        }
        const std::scoped_lock lock{mutex_};
        if (left-- > 0) {
            pictures_.push_back({std::move(image), seconds});
        }
    };
    try {
        Result<ExportSummary> outcome;
        return context_
            .use([&](gl::Device& device) {
                outcome = export_effect(order, &device, {on_progress, on_picture});
            })
            .and_then([&] { return outcome; });
    } catch (const std::exception& error) {
        return fail({.cause = error.what()});
    }
}

ExportTask::State ExportTask::state() const {
    const std::scoped_lock lock{mutex_};
    return state_;
}

std::vector<ExportTask::Picture> ExportTask::take_pictures() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(pictures_, {});
}

} // namespace mote::editor
