#pragma once

#include "editor/document/document.hpp"
#include "export/export.hpp"

#include <deque>
#include <mutex>
#include <thread>

namespace mote::editor {

/// The folder that an effect was last exported to as a bundle.
struct BundleLink {
    std::filesystem::path folder;
    bool enabled = true;
};

/// Exports an effect's bundle again, in the background, whenever the effect is saved. Links are
/// kept with the user's settings and not in the effect, so no file can choose where a save writes.
class LiveLink {
public:
    LiveLink() = default;
    LiveLink(const LiveLink&) = delete;
    LiveLink& operator=(const LiveLink&) = delete;
    /// Waits for the exports, so that a save just before quitting still reaches the game.
    ~LiveLink();

    [[nodiscard]] std::optional<BundleLink> link_of(const Document& document) const;
    /// The link of a document that has no file is stored when it is first saved.
    void set_link(const Document& document, const BundleLink& link);

    /// Call this after each save. It returns at once.
    void export_saved(const Document& document, ModuleFiles module_policy);

    [[nodiscard]] bool is_busy() const;
    /// Returns, once, the notice or the errors of the last export.
    [[nodiscard]] std::optional<Result<std::string>> take_result();

private:
    void export_waiting();

    std::optional<BundleLink> unsaved_link_;
    std::string unsaved_name_; ///< The name of the effect that has that link.

    mutable std::mutex mutex_;
    std::deque<ExportRequest> waiting_; ///< Only the latest save for each folder.
    bool is_busy_ = false;
    std::optional<Result<std::string>> result_;
    std::thread thread_;
};

} // namespace mote::editor
