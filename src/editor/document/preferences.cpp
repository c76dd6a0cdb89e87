#include "editor/document/preferences.hpp"

#include "core/files.hpp"
#include "core/paths.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/io/json/node.hpp"
#include "effect/io/settings_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace mote::editor {
namespace {

constexpr std::size_t max_recent_files = 10;

struct NumberKey {
    const char* name;
    double Preferences::*member;
    Range range;
};

constexpr std::array<NumberKey, 13> number_keys{{
    {"interface_scale", &Preferences::interface_scale, {0.5, 4}},
    {"left_width", &Preferences::left_width, {0, 1000}},
    {"right_width", &Preferences::right_width, {0, 1000}},
    {"timeline_height", &Preferences::timeline_height, {0, 1000}},
    {"notes_height", &Preferences::info_height, {0, 1000}},
    {"right_bottom_height", &Preferences::right_bottom_height, {0, 1000}},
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

constexpr std::array<std::pair<const char*, std::filesystem::path Preferences::*>, 4> folder_keys{
    {{"effect_folder", &Preferences::effect_folder},
     {"asset_folder", &Preferences::asset_folder},
     {"export_folder", &Preferences::export_folder},
     {"project_folder", &Preferences::project_folder}}};

/// Calls `read(node)` on each object of a list, if `root` has that list.
template <class Read>
void for_each_object(const json::Node& root, std::string_view key, const Read& read) {
    constexpr std::size_t max_items = 10'000;
    const auto list = root.find(key);
    for (const json::Node& item : list ? list->items(max_items) : std::vector<json::Node>{}) {
        if (item.expect_object()) {
            read(item);
        }
    }
}

std::string text_of(const json::Node& object, std::string_view key) {
    const auto node = object.find(key);
    return node ? node->text().value_or("") : "";
}

bool flag_of(const json::Node& object, std::string_view key) {
    const auto node = object.find(key);
    return node && node->boolean().value_or(false);
}

/// A panel or a dock that this version does not know is ignored, as an unknown key is.
PanelLayout read_panels(const json::Node& root) {
    PanelLayout layout;
    std::vector<Panel> shown;
    for_each_object(root, "panels", [&](const json::Node& item) {
        const auto* panel = std::ranges::find(panel_names, text_of(item, "panel"));
        const auto* dock = std::ranges::find(dock_names, text_of(item, "dock"));
        if (panel != panel_names.end() && dock != dock_names.end()) {
            layout.move(static_cast<Panel>(panel - panel_names.begin()),
                        static_cast<Dock>(dock - dock_names.begin()));
            if (flag_of(item, "shown")) {
                shown.push_back(static_cast<Panel>(panel - panel_names.begin()));
            }
        }
    });
    std::ranges::for_each(shown, [&](Panel panel) { layout.show(panel); });
    return layout;
}

SavedTab read_tab(const json::Node& item) {
    SavedTab tab{.file = to_path(text_of(item, "file")), .is_current = flag_of(item, "current")};
    static_cast<void>(read_inline_settings(item, tab.camera));
    return tab;
}

std::string write_tab(const SavedTab& tab) {
    std::string text = fmt::format(R"({{"file": {}, "current": {})", json::quote(to_utf8(tab.file)),
                                   tab.is_current);
    const Camera& camera = tab.camera;
    const std::vector<Value> values = settings_of(camera).get(camera);
    for (std::size_t i = 0; const Parameter& parameter : settings_of(camera).parameters) {
        if (const Value& value = values[i++]; !std::holds_alternative<Unset>(value)) {
            text +=
                fmt::format(R"(, "{}": {})", parameter.name, json::write_value(value, parameter));
        }
    }
    return text + '}';
}

std::string write_lists(const Preferences& preferences) {
    std::map<std::string, std::vector<std::string>> lists{{"recent_files", {}}};
    for (std::size_t index = 0; index < dock_names.size(); ++index) {
        for (const Panel panel : preferences.panels.panels_in(static_cast<Dock>(index))) {
            lists["panels"].push_back(fmt::format(R"({{"panel": "{}", "dock": "{}", "shown": {}}})",
                                                  panel_names.at(static_cast<std::size_t>(panel)),
                                                  dock_names.at(index),
                                                  preferences.panels.is_shown(panel)));
        }
    }
    std::ranges::transform(preferences.tabs, std::back_inserter(lists["tabs"]), write_tab);
    for (const auto& [name, value] : preferences.favourites) {
        lists["favourites"].push_back(
            fmt::format(R"({{"name": {}, "value": {}}})", json::quote(name), json::quote(value)));
    }
    for (const std::filesystem::path& recent : preferences.recent_files) {
        lists["recent_files"].push_back(json::quote(to_utf8(recent)));
    }
    std::vector<std::string> members;
    members.reserve(lists.size());
    for (const auto& [key, items] : lists) {
        members.push_back(fmt::format("  \"{}\": [{}{}\n  ]", key, items.empty() ? "" : "\n    ",
                                      fmt::join(items, ",\n    ")));
    }
    return fmt::format("{}", fmt::join(members, ",\n"));
}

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
    read.panels = read_panels(root);
    for_each_object(root, "tabs",
                    [&](const json::Node& item) { read.tabs.push_back(read_tab(item)); });
    for_each_object(root, "favourites", [&](const json::Node& item) {
        read.favourites.push_back({text_of(item, "name"), text_of(item, "value")});
    });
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
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    return write_file_atomically(file, text + write_lists(preferences) + "\n}\n");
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
