#include "editor/document/document.hpp"
#include "editor/preview/preview.hpp"
#include "effect/io/effect_file.hpp"
#include "headless/checks/checks.hpp"
#include "support/gpu.hpp"
#include "support/heap.hpp"
#include "support/scene.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

constexpr std::string_view smoke =
    R"({"spawn": [{"type": "rate", "rate": 200}], "initial": {"size": 1},
    "renderers": [{"type": "billboard", "blend": "alpha", "texture": "builtin:glow"}, {"type": "billboard"}]})";

TEST(Endurance, OutOfMemoryAtAnyAllocationIsReportedAndRecoverable) {
    const Effect effect = make_effect(smoke);
    const Camera camera{.position = {0, 0, 5}, .target = {0, 0, 0}};
    const auto show = [&](editor::Preview& preview, glm::ivec2 size) {
        preview.show(effect, "", ModuleFiles::Refuse);
        preview.advance(0.05, 10);
        const gpu::Texture* image = preview.image(camera, size, {});
        preview.advance(0, 10);
        return image != nullptr && preview.errors().empty();
    };
    std::size_t allowed = 0;
    for (bool succeeded = false; !succeeded; ++allowed) {
        editor::Preview preview{gpu()};
        checks::allow_allocations(allowed);
        EXPECT_NO_THROW(succeeded = show(preview, {16, 16})) << allowed;
        checks::allow_allocations({});
        for (const Warning& error : preview.errors()) {
            EXPECT_THAT(error.cause, testing::HasSubstr("the GPU has no room")) << allowed;
        }
        preview.reset({});
        ASSERT_TRUE(show(preview, {17, 17})) << allowed;
    }
    EXPECT_GT(allowed, 30U);
}

TEST(Endurance, TenThousandEditsLoadsAndInstancesLeakNothing) {
    const std::string text = to_json(make_effect(
        R"({"spawn": [{"type": "burst", "count": 3}], "modules": [{"type": "drag"}]})"));
    Scene scene{parse_effect(text).value()};
    const auto work = [&](int rounds) {
        for (int round = 0; round < rounds; ++round) {
            scene.effect = parse_effect(text).value();
            scene.effect.emitters[0].modules[0]["coefficient"] =
                Quantity::constant(1 + round % 100);
            scene.apply();
            const InstanceId extra = scene.simulation().add_instance();
            scene.simulation().play_to(extra, round % 50 == 0 ? 1 : 0);
            scene.simulation().remove_instance(extra);
        }
        gpu().finish();
        return std::tuple{checks::live_objects(), gpu().bytes(), heap_bytes()};
    };
    const auto [objects, bytes, heap] = work(200);
    const auto [objects_after, bytes_after, heap_after] = work(10000);
    EXPECT_EQ(objects_after, objects);
    EXPECT_EQ(bytes_after, bytes);
    EXPECT_LT(heap_after, heap + 160000) << "sixteen bytes a round";
}

TEST(Endurance, UnusedProgramsAreEvicted) {
    gpu::Device device{std::make_unique<gl::Backend>(*opengl())};
    device.max_unused_programs = 4;
    const auto source = [](int number) {
        return ProgramSource{
            {"a.comp",
             fmt::format("#version 450\nlayout(local_size_x = {}) in; void main() {{}}", number)}};
    };
    const gpu::ProgramHandle fixed = device.program(source(1)).handle();
    const gpu::SharedProgram held = device.shared_program(source(2));
    for (int number = 3; number < 40; ++number) {
        static_cast<void>(device.shared_program(source(number)));
    }
    EXPECT_EQ(device.programs().size(), 2U + 4 + 1);
    EXPECT_EQ(device.program(source(1)).handle(), fixed);
    EXPECT_EQ(device.shared_program(source(2)), held);
    EXPECT_TRUE(device.programs().contains(source(36)));
}

} // namespace
} // namespace mote::test
