#pragma once

#include "editor/shell/window.hpp"
#include "export/export.hpp"

#include <atomic>
#include <mutex>
#include <thread>

namespace mote::editor {

/// An export on a thread and a context of its own, so that the window never waits for it.
/// Destroying it cancels it.
class ExportTask {
public:
    /// What it has made so far.
    struct State {
        double done = 0;
        std::optional<Result<ExportSummary>> outcome;
    };
    struct Picture {
        Image image; ///< Made small.
        double seconds;
    };

    explicit ExportTask(ExportOrder wanted);

    const ExportOrder order;

    void cancel() { thread_.request_stop(); }
    [[nodiscard]] State state() const;
    /// Those that are new since the last call.
    [[nodiscard]] std::vector<Picture> take_pictures();

private:
    [[nodiscard]] Result<ExportSummary> run(const std::stop_token& stop);

    SideContext context_;
    mutable std::mutex mutex_;
    State state_;
    std::vector<Picture> pictures_;
    std::jthread thread_; ///< Last, so that it ends first.
};

} // namespace mote::editor
