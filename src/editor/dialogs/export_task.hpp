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
        std::optional<Camera> view; ///< These two are a flipbook's.
        bool loops = false;
    };
    /// A task can stop once a flipbook's view is known. Its result is then a cancellation.
    enum class Until { Done, View };

    explicit ExportTask(ExportRequest export_request, Until until = Until::Done);

    const ExportRequest request;

    void cancel() { thread_.request_stop(); }
    [[nodiscard]] State state() const;
    /// Returns the images that were rendered since the last call, scaled down for display.
    [[nodiscard]] std::vector<FlipbookFrame> take_images();

private:
    [[nodiscard]] Result<ExportSummary> run(const std::stop_token& stop, Until until);

    WorkerContext context_;
    mutable std::mutex mutex_;
    State state_;
    std::vector<FlipbookFrame> images_;
    /// Declared last, so that it is joined before the other members are destroyed.
    std::jthread thread_;
};

} // namespace mote::editor
