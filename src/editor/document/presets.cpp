#include "editor/document/presets.hpp"

#include "assets/image_file.hpp"
#include "core/embedded.hpp"
#include "effect/io/effect_file.hpp"

#include <cassert>

namespace mote::editor {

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
    const std::string name = std::filesystem::path{preset.file}.replace_extension(".jpg").string();
    return decode_image(find_embedded(embedded_thumbnails(), name).value_or(""));
}

const Preset& welcome_preset() {
    const auto found = std::ranges::find(presets(), "fireworks.json", &Preset::file);
    assert(found != presets().end());
    return *found;
}

} // namespace mote::editor
