#include "editor/document/presets.hpp"

#include <gmock/gmock.h>

namespace mote::editor {
namespace {

TEST(Presets, EachHasAThumbnail) {
    for (const Preset& preset : presets()) {
        EXPECT_TRUE(thumbnail_of(preset)) << preset.file << ": run scripts/gallery";
    }
}

} // namespace
} // namespace mote::editor
