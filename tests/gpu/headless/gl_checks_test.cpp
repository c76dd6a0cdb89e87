#include "gpu/pass.hpp"
#include "headless/checks/checks.hpp"
#include "support/gpu.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Misuses OpenGL on purpose, to show that the checks that every other test runs under can fail.
class GlChecks : public testing::Test {
protected:
    GlChecks()
        : previous_reporter_(
              checks::report_to([this](const std::string& one) { errors.push_back(one); })) {}
    ~GlChecks() override { checks::report_to(previous_reporter_); }

    static gpu::Program program(std::string_view path, std::string_view text) {
        return {gpu(), {{std::string{path}, fmt::format("#version 450\n{}", text)}}};
    }

    std::vector<std::string> errors;

private:
    checks::Reporter previous_reporter_;
};

constexpr std::string_view counter_shader =
    "layout(local_size_x = 1) in; layout(std430) buffer Count { "
    "uint count; }; void main() { ++count; }";

TEST_F(GlChecks, FindAWriteThatAPassDidNotDeclare) {
    const gpu::Program counter = program("a.comp", counter_shader);
    const gpu::Buffer count{gpu(), gpu::Texel::Uint, 1};
    gpu::Pass{counter}.writes("Count", count).dispatch(1);
    gpu::Pass{counter}.writes("Count", count).dispatch(1);
    EXPECT_THAT(count.read<GLuint>(0, 1), ElementsAre(2));
    EXPECT_THAT(errors, ElementsAre());

    gpu::Pass{counter}.reads("Count", count).dispatch(1);
    gpu::Pass{counter}.reads("Count", count).dispatch(1);
    static_cast<void>(count.read<GLuint>(0, 1));
    EXPECT_THAT(errors, ElementsAre(HasSubstr("Count is used without the barrier"),
                                    HasSubstr("or read is used without")));
}

TEST_F(GlChecks, FindUsageThatOpenGlDoesNotGuarantee) {
    const gpu::Buffer command{gpu(), gpu::Texel::Uvec4, std::vector{glm::uvec4{65536, 0, 0, 0}}};
    const gpu::Buffer count{gpu(), gpu::Texel::Uint, 1};
    const gpu::Program counter = program("a.comp", counter_shader);
    gpu::Pass{counter}.writes("Count", count).dispatch(command);

    const gpu::RenderTarget target{gpu(), gpu::PixelFormat::Byte, {1, 1}};
    const gpu::Program drawing{
        gpu(),
        {{"a.vert", "#version 450\nlayout(std430) readonly buffer Count { uint count; }; void "
                    "main() { gl_Position = vec4(count); }"},
         {"a.frag", "#version 450\nuniform sampler2D old; out vec4 color; void main() { color = "
                    "texture(old, vec2(0)); }"}}};
    gpu::Pass{drawing}
        .reads("Count", count)
        .reads("old", target.texture())
        .draw_fullscreen(target, gpu::Blend::Replace);
    EXPECT_THAT(errors, ElementsAre(HasSubstr("too many work groups"),
                                    HasSubstr("in a vertex or geometry shader"),
                                    HasSubstr("sampled while it is drawn to")));
}

TEST_F(GlChecks, FillUnclearedResourcesWithGarbage) {
    gpu::Buffer scratch;
    gpu::reserve(scratch, gpu(), gpu::Texel::Uint, 1);
    EXPECT_NE(scratch.read<GLuint>(0, 1).front(), 0U);
    EXPECT_EQ((gpu::Buffer{gpu(), gpu::Texel::Uint, 1}.read<GLuint>(0, 1).front()), 0U);
    EXPECT_GT((gpu::RenderTarget{gpu(), gpu::PixelFormat::Float, {1, 1}}.read().pixels.front().r),
              1);
}

} // namespace
} // namespace mote::test
