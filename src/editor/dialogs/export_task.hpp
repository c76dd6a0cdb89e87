#pragma once

#include "editor/shell/window.hpp"
#include "export/export.hpp"

#include <atomic>
#include <mutex>
#include <thread>

namespace mote::editor {

/// Runs an export on its own thread and OpenGL context, so that the window never waits for it.
/// Destroying the task cancels the export.
class ExportTask {
public:
    /// The export's progress and, once it has ended, its result.
    struct State {
        double done = 0;
        std::optional<Result<ExportSummary>> result;
    };
    struct PreviewImage {
        Image image; ///< Scaled down for display.
        double seconds;
    };

    explicit ExportTask(ExportRequest export_request);

    const ExportRequest request;

    void cancel() { thread_.request_stop(); }
    [[nodiscard]] State state() const;
    /// Returns the images that were rendered since the last call.
    [[nodiscard]] std::vector<PreviewImage> take_images();

private:
    [[nodiscard]] Result<ExportSummary> run(const std::stop_token& stop);

    WorkerContext context_;
    mutable std::mutex mutex_;
    State state_;
    std::vector<PreviewImage> images_;
    /// Declared last, so that it is joined before the other members are destroyed.
    std::jthread thread_;
};

} // namespace mote::editor
