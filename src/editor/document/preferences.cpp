#include "editor/document/preferences.hpp"

#include "core/files.hpp"
#include "effect/json/node.hpp"

#include <fmt/core.h>

#include <array>

namespace mote::editor {
namespace {

constexpr std::size_t most_recent_files = 10;

struct NumberKey {
    const char* name;
    double Preferences::*member;
    Range range;
};

constexpr std::array<NumberKey, 11> number_keys{{
    {"interface_scale", &Preferences::interface_scale, {0.5, 4}},
    {"left_width", &Preferences::left_width, {0, 1000}},
    {"right_width", &Preferences::right_width, {0, 1000}},
    {"timeline_height", &Preferences::timeline_height, {0, 1000}},
    {"notes_height", &Preferences::notes_height, {0, 1000}},
    {"window_width", &Preferences::window_width, {0, 1e5}},
    {"window_height", &Preferences::window_height, {0, 1e5}},
    {"move_snap", &Preferences::move_snap, {1e-3, 1000}},
    {"turn_snap", &Preferences::turn_snap, {1e-3, 1000}},
    {"scale_snap", &Preferences::scale_snap, {1e-3, 1000}},
    {"checkpoint_mib", &Preferences::checkpoint_mib, {0, 65536}},
}};

constexpr std::array<std::pair<const char*, bool Preferences::*>, 2> flag_keys{
    {{"snapping", &Preferences::snapping}, {"welcomed", &Preferences::welcomed}}};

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
    return read;
}

Result<Preferences> load_preferences(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        return Preferences{};
    }
    constexpr std::size_t most_bytes = 1U << 20U;
    return read_file(file, most_bytes)
        .and_then([](const std::string& text) { return json::parse(text); })
        .and_then([](const json::Document& document) -> Result<Preferences> {
            Diagnostics faults;
            const json::Node root{*document, "", faults};
            Preferences read = root.expect_object() ? read_preferences(root) : Preferences{};
            return faults.empty() ? Result<Preferences>{std::move(read)} : fail(std::move(faults));
        })
        .map_error([&](const Diagnostics& faults) { return in_file(file.string(), faults); });
}

Result<> save_preferences(const Preferences& preferences, const std::filesystem::path& file) {
    std::string text = "{\n  \"format\": \"mote_settings\",\n  \"version\": 1,\n";
    for (const auto& [name, member, range] : number_keys) {
        text += fmt::format("  \"{}\": {:.6g},\n", name, range.clamp(preferences.*member));
    }
    for (const auto& [name, member] : flag_keys) {
        text += fmt::format("  \"{}\": {},\n", name, preferences.*member);
    }
    text += "  \"recent_files\": [";
    for (const char* joint = ""; const std::filesystem::path& recent : preferences.recent_files) {
        text += fmt::format("{}\n    {}", joint, json::quote(recent.string()));
        joint = ",";
    }
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    return write_file_atomically(file, text + "\n  ]\n}\n");
}

} // namespace

void Preferences::note_recent(const std::filesystem::path& file) {
    const std::filesystem::path plain = file.lexically_normal();
    std::erase(recent_files, plain);
    recent_files.insert(recent_files.begin(), plain);
    recent_files.resize(std::min(recent_files.size(), most_recent_files));
}

SettingsFile::SettingsFile(std::filesystem::path file) : file_(std::move(file)) {
    const Result<Preferences> loaded = load_preferences(file_);
    kept_ = loaded.value_or(Preferences{});
    faults_ = loaded ? Diagnostics{} : loaded.error();
}

void SettingsFile::keep(const Preferences& preferences) {
    if (faults_.empty() && preferences != kept_) {
        kept_ = preferences;
        static_cast<void>(save_preferences(kept_, file_));
    }
}

} // namespace mote::editor
