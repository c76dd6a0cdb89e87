#pragma once

#include "editor/library/project_index.hpp"

#include <future>

namespace mote::editor {

/// Keeps the index of a folder up to date, from a worker thread.
class ProjectWatcher {
public:
    ProjectWatcher() = default;
    ProjectWatcher(const ProjectWatcher&) = delete;
    ProjectWatcher& operator=(const ProjectWatcher&) = delete;
    ~ProjectWatcher() { stop_.request_stop(); }

    /// Call this periodically, with the time in seconds. Returns whether the index has changed.
    bool poll(const std::filesystem::path& folder, double now);

    /// Returns null until the folder has first been listed.
    [[nodiscard]] const std::shared_ptr<const ProjectIndex>& index() const { return index_; }

private:
    std::filesystem::path folder_;
    std::shared_ptr<const ProjectIndex> index_;
    double started_at_ = 0;
    double due_at_ = 0;
    ProjectScanner scanner_;
    std::stop_source stop_;
    /// Declared last, so that it is waited for before the other members are destroyed.
    std::future<std::shared_ptr<const ProjectIndex>> scan_;
};

} // namespace mote::editor
