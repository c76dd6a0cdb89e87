#include "editor/document/presets.hpp"

#include <gmock/gmock.h>

namespace mote::editor {
namespace {

TEST(Presets, EachHasAThumbnail) {
    for (const Preset& preset : presets()) {
        EXPECT_TRUE(thumbnail_of(preset)) << preset.file << ": run scripts/gallery";
    }
}

TEST(Presets, EachIsInOneCategory) {
    for (const Preset& preset : presets()) {
        std::ptrdiff_t listed = 0;
        for (const PresetCategory& category : preset_categories()) {
            listed += std::ranges::count(category.presets, &preset);
        }
        EXPECT_EQ(listed, 1) << preset.file << ": edit presets/categories.txt";
    }
}

} // namespace
} // namespace mote::editor
