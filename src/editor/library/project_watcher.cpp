#include "editor/library/project_watcher.hpp"

#include <utility>

namespace mote::editor {

bool ProjectWatcher::poll(const std::filesystem::path& folder, double now) {
    const std::shared_ptr<const ProjectIndex> before = index_;
    if (std::exchange(folder_, folder) != folder) {
        stop_.request_stop();
        index_.reset();
        due_at_ = now;
    }
    if (scan_.valid() && scan_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        auto scanned = scan_.get();
        if (!stop_.stop_requested()) {
            index_ = std::move(scanned);
            // A slow folder, such as one on a server, is listed less often.
            due_at_ = now + std::clamp(4 * (now - started_at_), 1.0, 30.0);
        }
    }
    if (!scan_.valid() && now >= due_at_) {
        stop_ = {};
        started_at_ = now;
        scan_ =
            std::async(std::launch::async, [this, folder, old = index_, stop = stop_.get_token()] {
                auto scanned = std::make_shared<const ProjectIndex>(scanner_.scan(folder, stop));
                return old != nullptr && *old == *scanned ? old : scanned;
            });
    }
    return index_ != before;
}

} // namespace mote::editor
