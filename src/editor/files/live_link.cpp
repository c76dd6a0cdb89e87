#include "editor/files/live_link.hpp"

#include "core/files.hpp"
#include "core/hash.hpp"
#include "core/paths.hpp"

#include <fmt/format.h>

#include <utility>

namespace mote::editor {
namespace {

// A link's file holds one of these, and then the folder.
constexpr std::string_view link_enabled = "on ";
constexpr std::string_view link_disabled = "off ";

/// Each effect has its own file, so that editors which run at once lose none of each other's links.
std::filesystem::path link_file_of(const std::filesystem::path& effect) {
    return settings_folder() / "live_links" /
           fmt::format("{:016x}", hash_text_64(to_utf8(normal_path(effect))));
}

Result<std::string> export_linked_bundle(const ExportRequest& request) try {
    return export_effect(request, nullptr).map([&](const ExportSummary& summary) {
        const std::string notice = "Saved, and exported to " +
                                   to_utf8(relative_path(*request.folder, request.asset_folder));
        return summary.warnings.empty() ? notice
                                        : fmt::format("{}, with losses: {}", notice,
                                                      to_string(summary.warnings.front()));
    });
} catch (const std::exception& error) {
    return fail({.cause = error.what()});
}

} // namespace

LiveLink::~LiveLink() {
    if (thread_.joinable()) {
        thread_.join();
    }
}

std::optional<BundleLink> LiveLink::link_of(const Document& document) const {
    if (!document.path()) {
        return unsaved_name_ == document.effect().name ? unsaved_link_ : std::nullopt;
    }
    constexpr std::size_t max_bytes = 1U << 16U;
    const std::string stored = read_file(link_file_of(*document.path()), max_bytes).value_or("");
    for (const std::string_view state : {link_enabled, link_disabled}) {
        if (stored.starts_with(state)) {
            return BundleLink{to_path(stored.substr(state.size())), state == link_enabled};
        }
    }
    return {};
}

void LiveLink::set_link(const Document& document, const BundleLink& link) {
    if (!document.path()) {
        unsaved_link_ = link;
        unsaved_name_ = document.effect().name;
        return;
    }
    const std::filesystem::path file = link_file_of(*document.path());
    std::error_code ignored; // The write reports it.
    std::filesystem::create_directories(file.parent_path(), ignored);
    const Result<> written = write_file_atomically(
        file, std::string{link.enabled ? link_enabled : link_disabled} + to_utf8(link.folder));
    if (!written) {
        const std::scoped_lock lock{mutex_};
        result_ = fail(written.error());
    }
}

void LiveLink::export_saved(const Document& document, ModuleFiles module_policy) {
    if (const auto unsaved = std::exchange(unsaved_link_, {});
        unsaved && unsaved_name_ == document.effect().name) {
        set_link(document, *unsaved);
    }
    const std::optional<BundleLink> link = link_of(document);
    if (!link || !link->enabled) {
        return;
    }
    const std::scoped_lock lock{mutex_};
    std::erase_if(waiting_,
                  [&](const ExportRequest& older) { return older.folder == link->folder; });
    waiting_.push_back({.effect = document.saved(),
                        .asset_folder = document.folder(),
                        .target = "bundle",
                        .folder = link->folder,
                        .module_policy = module_policy,
                        .file = document.path().value_or("")});
    if (!is_busy_) {
        if (thread_.joinable()) {
            thread_.join();
        }
        thread_ = std::thread{&LiveLink::export_waiting, this};
        is_busy_ = true;
    }
}

void LiveLink::export_waiting() {
    std::unique_lock lock{mutex_};
    while (!waiting_.empty()) {
        const ExportRequest request = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        Result<std::string> result = export_linked_bundle(request);
        lock.lock();
        result_ = std::move(result);
    }
    is_busy_ = false;
}

bool LiveLink::is_busy() const {
    const std::scoped_lock lock{mutex_};
    return is_busy_;
}

std::optional<Result<std::string>> LiveLink::take_result() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(result_, {});
}

} // namespace mote::editor
