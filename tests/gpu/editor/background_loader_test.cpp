#include "editor/preview/preview.hpp"
#include "support/asset_files.hpp"
#include "support/images.hpp"

#include <gtest/gtest.h>

namespace mote::test {
namespace {

using editor::BackgroundTask;

/// Keeps the worker busy until it is cancelled or interrupted.
class EndlessTask final : public BackgroundTask {
public:
    std::atomic<int> starts = 0;

private:
    void run(gpu::Device* /*device*/) override {
        for (++starts;; std::this_thread::yield()) {
            stop_if_requested();
        }
    }
};

class BackgroundLoading : public testing::Test {
protected:
    editor::BackgroundLoader loader;
    Folder folder;
    Effect effect = make_effect(square_billboard("[0, 0, 0]", "[1, 1, 1, 1]", R"("layer": 0)"),
                                pixel_per_metre_camera);

    glm::vec3 frame(editor::Preview& preview) {
        loader.update();
        preview.transport.length = 99;
        preview.show(effect, folder.path(), ModuleFiles::Refuse);
        preview.advance(0.02, 1);
        const SceneInputs inputs{.draws_scene = false};
        return pixel(preview.image(effect.camera, test_image_size, inputs)->read(), 0, 0);
    }

    glm::vec3 loaded_frame(editor::Preview& preview) {
        for (frame(preview); preview.is_loading(); std::this_thread::yield()) {
            frame(preview);
        }
        return frame(preview);
    }
};

TEST_F(BackgroundLoading, ValuesShowAtOnceAndTheOldVersionPlaysUntilAnAssetHasLoaded) {
    editor::Preview preview{gpu(), &loader};
    EXPECT_GT(loaded_frame(preview).b, 0.5);
    auto blocker = loader.submit(std::make_shared<EndlessTask>(), BackgroundTask::Priority::Normal);

    effect.emitters[0].initial["color"] = Quantity::constant({1, 1, 0, 1});
    const glm::vec3 yellow = frame(preview);
    EXPECT_GT(yellow.r, 2 * yellow.b);
    EXPECT_FALSE(preview.is_loading());

    folder.write("green.tga", tga_file(1, {{0, 255, 0}}));
    effect.emitters[0].renderers[0]["texture"] = std::string{"green.tga"};
    const double before = preview.transport.seconds();
    EXPECT_EQ(frame(preview), yellow);
    EXPECT_GT(preview.transport.seconds(), before);
    EXPECT_TRUE(preview.is_loading());
    EXPECT_EQ(preview.thumbnail_of("green.tga"), nullptr);

    // Another preview comes and goes while the worker is busy.
    editor::Preview other{gpu(), &loader};
    EXPECT_EQ(frame(other), glm::vec3{0});
    other.reset();

    blocker.reset();
    const glm::vec3 green = loaded_frame(preview);
    EXPECT_GT(green.g, 2 * green.r);
    EXPECT_NE(preview.thumbnail_of("green.tga"), nullptr);
}

TEST_F(BackgroundLoading, ATaskOfLowPriorityGivesWayAndStartsAgain) {
    const auto low = loader.submit(std::make_shared<EndlessTask>(), BackgroundTask::Priority::Low);
    while (low->starts == 0) {
        std::this_thread::yield();
    }
    editor::Preview preview{gpu(), &loader};
    preview.transport.playing = false;
    preview.transport.seek(0.5);
    EXPECT_GT(loaded_frame(preview).r, 0.5);
    EXPECT_EQ(preview.transport.seconds(), 0.5) << "a seek before the effect has loaded is kept";
    while (low->starts == 1) {
        std::this_thread::yield();
    }
    EXPECT_FALSE(low->is_done());
}

} // namespace
} // namespace mote::test
