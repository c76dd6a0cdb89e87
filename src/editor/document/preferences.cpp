#include "editor/document/preferences.hpp"

#include "core/files.hpp"
#include "core/paths.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/io/json/node.hpp"

#include <fmt/format.h>

#include <array>

namespace mote::editor {
namespace {

constexpr std::size_t max_recent_files = 10;

struct NumberKey {
    const char* name;
    double Preferences::*member;
    Range range;
};

constexpr std::array<NumberKey, 12> number_keys{{
    {"interface_scale", &Preferences::interface_scale, {0.5, 4}},
    {"left_width", &Preferences::left_width, {0, 1000}},
    {"right_width", &Preferences::right_width, {0, 1000}},
    {"timeline_height", &Preferences::timeline_height, {0, 1000}},
    {"notes_height", &Preferences::info_height, {0, 1000}},
    {"window_width", &Preferences::window_width, {0, 1e5}},
    {"window_height", &Preferences::window_height, {0, 1e5}},
    {"move_snap", &Preferences::move_snap, {1e-3, 1000}},
    {"turn_snap", &Preferences::rotate_snap, {1e-3, 1000}},
    {"scale_snap", &Preferences::scale_snap, {1e-3, 1000}},
    {"checkpoint_mib", &Preferences::checkpoint_mib, {0, 65536}},
    {"frame_rate", &Preferences::frame_rate, {1, 1000}},
}};

constexpr std::array<std::pair<const char*, bool Preferences::*>, 4> flag_keys{
    {{"snapping", &Preferences::snapping},
     {"welcomed", &Preferences::welcomed},
     {"shows_frames", &Preferences::shows_frames},
     {"plays_sounds", &Preferences::plays_sounds}}};

constexpr std::array<std::pair<const char*, std::filesystem::path Preferences::*>, 3> folder_keys{
    {{"effect_folder", &Preferences::effect_folder},
     {"asset_folder", &Preferences::asset_folder},
     {"export_folder", &Preferences::export_folder}}};

Preferences read_preferences(const json::Node& root) {
    Preferences read;
    for (const auto& [name, member, range] : number_keys) {
        if (const auto node = root.find(name)) {
            read.*member = node->number(range).value_or(0);
        }
    }
    for (const auto& [name, member] : flag_keys) {
        if (const auto node = root.find(name)) {
            read.*member = node->boolean().value_or(false);
        }
    }
    if (const auto list = root.find("recent_files")) {
        for (const json::Node& item : list->items(100)) {
            read.recent_files.emplace_back(item.text().value_or(""));
        }
    }
    // Older settings files have no folder keys, so the most recent effect's folder is the default.
    read.effect_folder = read.recent_files.empty() ? "" : read.recent_files.front().parent_path();
    for (const auto& [name, member] : folder_keys) {
        if (const auto node = root.find(name)) {
            read.*member = node->text().value_or("");
        }
    }
    return read;
}

Result<Preferences> load_preferences(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        return Preferences{};
    }
    constexpr std::size_t max_bytes = 1U << 20U;
    return read_file(file, max_bytes)
        .and_then([](const std::string& text) { return json::parse(text); })
        .and_then([](const json::Document& document) -> Result<Preferences> {
            Diagnostics errors;
            const json::Node root{*document, "", errors};
            Preferences read = root.expect_object() ? read_preferences(root) : Preferences{};
            return errors.empty() ? Result<Preferences>{std::move(read)} : fail(std::move(errors));
        })
        .map_error([&](const Diagnostics& errors) { return in_file(to_utf8(file), errors); });
}

Result<> save_preferences(const Preferences& preferences, const std::filesystem::path& file) {
    std::string text = "{\n  \"format\": \"mote_settings\",\n  \"version\": 1,\n";
    for (const auto& [name, member, range] : number_keys) {
        text += fmt::format("  \"{}\": {:.6g},\n", name, range.clamp(preferences.*member));
    }
    for (const auto& [name, member] : flag_keys) {
        text += fmt::format("  \"{}\": {},\n", name, preferences.*member);
    }
    for (const auto& [name, member] : folder_keys) {
        text += fmt::format("  \"{}\": {},\n", name, json::quote(to_utf8(preferences.*member)));
    }
    text += "  \"recent_files\": [";
    for (const char* separator = "";
         const std::filesystem::path& recent : preferences.recent_files) {
        text += fmt::format("{}\n    {}", separator, json::quote(to_utf8(recent)));
        separator = ",";
    }
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    return write_file_atomically(file, text + "\n  ]\n}\n");
}

} // namespace

void Preferences::add_recent(const std::filesystem::path& file) {
    const std::filesystem::path normalized = normal_path(file);
    // A bundle is opened from the folder that holds it, unless the dialog was inside it.
    if (normalized.filename() != bundle_definition ||
        effect_folder != normalized.parent_path().parent_path()) {
        effect_folder = normalized.parent_path();
    }
    std::erase_if(recent_files, [&](const std::filesystem::path& other) {
        std::error_code missing;
        return other == normalized || std::filesystem::equivalent(other, normalized, missing);
    });
    recent_files.insert(recent_files.begin(), normalized);
    recent_files.resize(std::min(recent_files.size(), max_recent_files));
}

SettingsFile::SettingsFile(std::filesystem::path file) : file_(std::move(file)) {
    const Result<Preferences> loaded = load_preferences(file_);
    saved_ = loaded.value_or(Preferences{});
    errors_ = loaded ? Diagnostics{} : loaded.error();
}

void SettingsFile::save(const Preferences& preferences) {
    if (errors_.empty() && preferences != saved_) {
        saved_ = preferences;
        static_cast<void>(save_preferences(saved_, file_));
    }
}

} // namespace mote::editor
