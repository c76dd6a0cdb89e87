#include "editor/document/presets.hpp"

#include "assets/image_file.hpp"
#include "core/embedded.hpp"
#include "core/paths.hpp"
#include "effect/io/effect_file.hpp"

#include <cassert>
#include <sstream>

namespace mote::editor {
namespace {

const Preset& preset_named(const std::string& name) {
    const auto found = std::ranges::find(presets(), name + ".json", &Preset::file);
    assert(found != presets().end());
    return *found;
}

} // namespace

std::span<const Preset> presets() {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> read;
        for (const EmbeddedFile& file : embedded_presets()) {
            read.push_back({file.path, parse_effect(file.bytes).value()});
        }
        return read;
    }();
    return all;
}

Result<Image> thumbnail_of(const Preset& preset) {
    const std::string name = to_utf8(std::filesystem::path{preset.file}.replace_extension(".jpg"));
    return decode_image(find_embedded(embedded_thumbnails(), name).value_or(""));
}

std::span<const PresetCategory> preset_categories() {
    static const std::vector<PresetCategory> all = [] {
        std::vector<PresetCategory> read;
        std::istringstream lines{std::string{embedded_categories().front().bytes}};
        for (std::string title, names;
             std::getline(lines, title, ':') && std::getline(lines, names);) {
            PresetCategory& category = read.emplace_back(PresetCategory{title, {}});
            std::istringstream words{names};
            for (std::string name; words >> name;) {
                category.presets.push_back(&preset_named(name));
            }
        }
        return read;
    }();
    return all;
}

const Preset& welcome_preset() {
    return preset_named("fireworks");
}

} // namespace mote::editor
