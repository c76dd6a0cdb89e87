// tests/web opens pages in a browser. Only a build that follows scripts/platforms can write one.
#include "core/embedded.hpp"
#include "export/export.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"
#include "support/gpu.hpp"
#include "support/key_coverage.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

class Page : public testing::Test {
protected:
    Folder folder;
    Effect effect = make_effect(
        R"({"position": [0, 1.5, 0], "spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 0.5, "size": 2},
                                    "renderers": [{"type": "billboard", "profile": "square"}]})",
        R"("name": "a</title>b", "duration": 2)");
    Image still;

    Result<ExportSummary> run() {
        count_export_keys_of(effect, "html");
        return export_effect(
            {.effect = effect, .target = "html", .folder = folder / "out"}, &gpu(),
            {.on_image = [&](const FlipbookFrame& frame) { still = frame.color; }});
    }
};

TEST_F(Page, IsWrittenOrSaysHowToBuildItsRuntime) {
    const auto done = run();
    if (embedded_web_page().front().bytes.empty()) {
        ASSERT_FALSE(done);
        EXPECT_THAT(to_string(done.error()),
                    testing::HasSubstr("Run scripts/platforms --no-tests web"));
        EXPECT_FALSE(std::filesystem::exists(folder / "out"));
    } else {
        EXPECT_NE(folder.read("out/index.html").find("<title>a&lt;/title>b</title>"),
                  std::string::npos);
    }
}

TEST_F(Page, ItsStillIsFromHalfWayUnlessATimeIsSet) {
    static_cast<void>(run());
    EXPECT_LT(still[still.size / 2].r, 0.1);
    effect.exports.html.still_time = 0.25;
    static_cast<void>(run());
    EXPECT_GT(still[still.size / 2].r, 0.3);
}

} // namespace
} // namespace mote::test
