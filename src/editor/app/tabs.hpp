#pragma once

#include "editor/app/effect_tab.hpp"

#include <deque>
#include <memory>

namespace mote::editor {

/// The effects that a window has open. Only the current one plays.
class Tabs {
public:
    Tabs(gpu::Device& device, BackgroundLoader& loader, Preferences& preferences)
        : device_(device), loader_(loader), preferences_(preferences) {}

    Notice notice;

    [[nodiscard]] std::span<const std::unique_ptr<EffectTab>> all() const { return tabs_; }
    /// There must be a tab.
    [[nodiscard]] EffectTab& current() const { return *tabs_[current_]; }
    [[nodiscard]] std::size_t current_index() const { return current_; }
    [[nodiscard]] std::optional<std::size_t> find(const std::filesystem::path& file) const;

    /// Shows a document in a new tab. It takes the place of an untouched one that has no file, or
    /// has the same file.
    EffectTab& add(Document document, std::optional<std::uint32_t> seed = {});
    /// Goes to the file's tab, or else opens one.
    [[nodiscard]] Result<> open(const std::filesystem::path& path);
    void select(std::size_t index);
    void move(std::size_t from, std::size_t to);
    /// Discards any unsaved work. Closing the last tab leaves a new effect.
    void close(std::size_t index);
    /// Call this after each frame, which may still have drawn a closed tab's textures.
    void destroy_closed() { closed_.clear(); }

    /// Opens the tabs that the preferences list, and reports any that cannot be opened.
    void restore();
    /// Lists the tabs that have files in the preferences.
    void remember() const;

private:
    gpu::Device& device_;
    BackgroundLoader& loader_;
    Preferences& preferences_;
    std::vector<std::unique_ptr<EffectTab>> tabs_;
    std::vector<std::unique_ptr<EffectTab>> closed_;
    std::size_t current_ = 0;
    std::deque<int> recent_ids_; ///< The other tabs that still hold their particles, oldest first.
    int next_id_ = 0;
};

} // namespace mote::editor
