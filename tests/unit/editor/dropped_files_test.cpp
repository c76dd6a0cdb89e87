#include "editor/document/dropped_files.hpp"
#include "editor/document/edits.hpp"

#include <gmock/gmock.h>

namespace mote::editor {
namespace {

TEST(DroppedFiles, BecomeTheTextureOrAModule) {
    Effect effect = starter_effect();
    use_asset(effect, "emitter", roles_for("A.PNG").at(0), "A.PNG");
    use_asset(effect, "emitter", roles_for("b.fga").at(0), "b.fga");
    ASSERT_EQ(effect.emitters[0].renderers.size(), 1U);
    EXPECT_TRUE(effect.emitters[0].renderers[0]["texture"] == Value{"A.PNG"});
    EXPECT_TRUE(effect.emitters[0].modules.back()["field"] == Value{"b.fga"});
    EXPECT_EQ(roles_for("c.glb").size(), 4U);
    EXPECT_TRUE(roles_for("d.txt").empty());
}

} // namespace
} // namespace mote::editor
