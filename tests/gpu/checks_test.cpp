#include "gl/pass.hpp"
#include "headless/checks/checks.hpp"
#include "support/gpu.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Does wrong on purpose, to show that the checks that every other test runs under can fail.
class Checks : public testing::Test {
protected:
    Checks()
        : usual_(checks::report_to([this](const std::string& one) { faults.push_back(one); })) {}
    ~Checks() override { checks::report_to(usual_); }

    static gl::Program program(std::string_view path, std::string_view text) {
        return {gpu(), {{std::string{path}, fmt::format("#version 450\n{}", text)}}};
    }

    std::vector<std::string> faults;

private:
    checks::Reporter usual_;
};

constexpr std::string_view counting = "layout(local_size_x = 1) in; layout(std430) buffer Count { "
                                      "uint count; }; void main() { ++count; }";

TEST_F(Checks, FindAWriteThatAPassDidNotDeclare) {
    const gl::Program counter = program("a.comp", counting);
    const gl::Buffer count{gpu(), gl::Texel::Uint, 1};
    gl::Pass{counter}.writes("Count", count).dispatch(1);
    gl::Pass{counter}.writes("Count", count).dispatch(1);
    EXPECT_THAT(count.read<GLuint>(0, 1), ElementsAre(2));
    EXPECT_THAT(faults, ElementsAre());

    gl::Pass{counter}.reads("Count", count).dispatch(1);
    gl::Pass{counter}.reads("Count", count).dispatch(1);
    static_cast<void>(count.read<GLuint>(0, 1));
    EXPECT_THAT(faults, ElementsAre(HasSubstr("Count is used without the barrier"),
                                    HasSubstr("or read is used without")));
}

TEST_F(Checks, FindWhatIsNotGuaranteed) {
    const gl::Buffer command{gpu(), gl::Texel::Uvec4, std::vector{glm::uvec4{65536, 0, 0, 0}}};
    const gl::Buffer count{gpu(), gl::Texel::Uint, 1};
    const gl::Program counter = program("a.comp", counting);
    gl::Pass{counter}.writes("Count", count).dispatch(command);

    const gl::Target target{gpu(), gl::Pixel::Byte, {1, 1}};
    const gl::Program drawing{
        gpu(),
        {{"a.vert", "#version 450\nlayout(std430) readonly buffer Count { uint count; }; void "
                    "main() { gl_Position = vec4(count); }"},
         {"a.frag", "#version 450\nuniform sampler2D old; out vec4 color; void main() { color = "
                    "texture(old, vec2(0)); }"}}};
    gl::Pass{drawing}
        .reads("Count", count)
        .reads("old", target.texture())
        .draw_screen(target, gl::Blend::Replace);
    EXPECT_THAT(faults, ElementsAre(HasSubstr("too many work groups"),
                                    HasSubstr("in a vertex or geometry shader"),
                                    HasSubstr("sampled while it is drawn to")));
}

TEST_F(Checks, LeaveGarbageInWhatIsNotCleared) {
    gl::Buffer scratch;
    gl::reserve(scratch, gpu(), gl::Texel::Uint, 1);
    EXPECT_NE(scratch.read<GLuint>(0, 1).front(), 0U);
    EXPECT_EQ((gl::Buffer{gpu(), gl::Texel::Uint, 1}.read<GLuint>(0, 1).front()), 0U);
    EXPECT_GT((gl::Target{gpu(), gl::Pixel::Float, {1, 1}}.read().pixels.front().r), 1);
}

} // namespace
} // namespace mote::test
