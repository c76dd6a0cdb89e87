#include "export/export.hpp"
#include "headless/checks/checks.hpp"
#include "runtime/api/boundary.hpp"
#include "runtime/game.hpp"
#include "support/asset_files.hpp"
#include "support/gpu.hpp"
#include "support/images.hpp"
#include "support/interchange_files.hpp"

#include <fmt/format.h>
#include <glm/ext.hpp>
#include <gmock/gmock.h>

#include <thread>

namespace mote::test {
namespace {

using testing::HasSubstr;

std::string textured_square(std::string_view texture) {
    return square_billboard("[0, 0, 0]", "[1, 1, 1, 1]",
                            fmt::format(R"("blend": "alpha", "texture": "{}")", texture), 4);
}

class Loading : public Game {
protected:
    /// Returns how much more GPU memory the effect takes than one with a tiny texture.
    std::uint64_t texture_bytes_of(const std::string& file) {
        folder.write("tiny.tga", tga_file(1, {{0, 0, 0}}));
        folder.write("tiny.json", effect_text(textured_square("tiny.tga")));
        const auto bytes_added_by = [&](const std::string& name) {
            const std::uint64_t before = context->statistics().gpu_bytes;
            last = keep(context->load(to_utf8(folder / name)));
            return context->statistics().gpu_bytes - before;
        };
        bytes_added_by("tiny.json");
        const std::uint64_t plain = bytes_added_by("tiny.json");
        return bytes_added_by(file) - plain;
    }

    glm::vec3 centre_of(const EffectRef& effect) {
        effect.play();
        run(0.05);
        return pixel(frame(), 0, 0);
    }

    Folder folder;
    EffectRef last;
};

TEST_F(Loading, EffectsShareATextureOfEightBitTexels) {
    constexpr std::size_t side = 256;
    // The header of a 256 x 256 image, and grey texels.
    folder.write("grey.tga", std::string{"\0\0\2\0\0\0\0\0\0\0\0\0\0\1\0\1\x18\x20", 18} +
                                 std::string(3 * side * side, '\x80'));
    folder.write("a.json", effect_text(textured_square("grey.tga")));
    folder.write("other/b.json", effect_text(textured_square("../grey.tga")));
    EXPECT_NEAR(texture_bytes_of("a.json"), 4.0 * side * side * 4 / 3, 64);
    EXPECT_EQ(texture_bytes_of("other/b.json"), 0U);
    EXPECT_NEAR(centre_of(last).r, 0.2158, 1e-3);
}

TEST_F(Loading, ABlockCompressedTextureStaysCompressedInABundle) {
    constexpr std::uint32_t side = 256;
    constexpr std::uint32_t bc1 = 71;
    std::string blocks;
    while (blocks.size() < side * side / 2) {
        blocks += std::string{"\xE0\x07\xE0\x07\0\0\0\0", 8}; // Every texel is green.
    }
    folder.write("green.dds", dds_file(side, side, bc1, blocks));
    ASSERT_TRUE(export_effect({.effect = make_effect(textured_square("green.dds")),
                               .asset_folder = folder.path(),
                               .target = "bundle",
                               .folder = folder / "bundle"},
                              nullptr));
    EXPECT_LE(texture_bytes_of("bundle"), side * side / 2 * 4 / 3 + 64);
    EXPECT_LT(distance_between(centre_of(last), {0, 1, 0}), 1e-3);
}

TEST_F(Loading, TheGameCanSupplyATexture) {
    const gpu::Texture texture{gpu(), gpu::PixelFormat::Byte, {1, 2}};
    constexpr std::array<std::uint8_t, 8> red_over_blue{255, 0, 0, 255, 0, 0, 255, 255};
    opengl()->TextureSubImage2D(gl::name_of(texture.handle()), 0, 0, 0, 1, 2, GL_RGBA,
                                GL_UNSIGNED_BYTE, red_over_blue.data());
    GLuint name = gl::name_of(texture.handle());
    const auto find_texture = [](const char* wanted, void* user) -> std::uint32_t {
        return std::string_view{wanted} == "screen.png" ? *static_cast<GLuint*>(user) : 0;
    };
    const mote_effect_desc desc{.user = &name, .find_texture = find_texture};
    const EffectRef effect = context->load_memory(effect_text(textured_square("screen.png")), desc);
    effect.play();
    run(0.05);
    const Image image = frame();
    EXPECT_LT(distance_between(pixel(image, 0, 18), {1, 0, 0}), 1e-3);
    EXPECT_LT(distance_between(pixel(image, 0, -18), {0, 0, 1}), 1e-3);
    effect.destroy();

    name = 9999;
    EXPECT_THROW(
        static_cast<void>(context->load_memory(effect_text(textured_square("screen.png")), desc)),
        Error);
}

TEST_F(Loading, ABundleTrimsItsOwnTexturesAndNotTheGames) {
    const auto trimmed_square = [](bool trim) {
        return make_effect(
            square_billboard("[0, 0, 0]", "[1, 1, 1, 1]",
                             fmt::format(R"("texture": "dot.tga", "trim": {})", trim), 4));
    };
    // Only the corner of a 16 x 16 image is not black.
    folder.write("dot.tga",
                 std::string{"\0\0\2\0\0\0\0\0\0\0\0\0\x10\0\x10\0\x18\x20\xFF\xFF\xFF", 21} +
                     std::string(std::size_t{3} * 255, '\0'));
    const auto drawn = [&](bool trim, const mote_effect_desc& desc) {
        const Folder bundle;
        EXPECT_TRUE(export_effect({.effect = trimmed_square(trim),
                                   .asset_folder = folder.path(),
                                   .target = "bundle",
                                   .folder = bundle.path()},
                                  nullptr));
        const EffectRef effect = context->load(to_utf8(bundle.path()), desc);
        effect.play();
        run(0.05);
        GLuint query = 0;
        GLuint fragments = 0;
        opengl()->GenQueries(1, &query);
        opengl()->BeginQuery(GL_SAMPLES_PASSED, query);
        Image image = frame();
        opengl()->EndQuery(GL_SAMPLES_PASSED);
        opengl()->GetQueryObjectuiv(query, GL_QUERY_RESULT, &fragments);
        opengl()->DeleteQueries(1, &query);
        effect.destroy();
        return std::pair{std::move(image), fragments};
    };
    const auto [whole, whole_fragments] = drawn(false, {});
    const auto [trimmed, trimmed_fragments] = drawn(true, {});
    EXPECT_LT(relative_difference(whole, trimmed), 1e-4);
    EXPECT_LT(trimmed_fragments + 1000, whole_fragments);

    const gpu::Texture white{gpu(), gpu::PixelFormat::Byte, {1, 1}};
    white.write(std::vector{glm::vec4{1}});
    GLuint name = gl::name_of(white.handle());
    const mote_effect_desc supplies{.user = &name, .find_texture = [](const char*, void* user) {
                                        return *static_cast<GLuint*>(user);
                                    }};
    EXPECT_EQ(relative_difference(drawn(false, supplies).first, drawn(true, supplies).first), 0);
}

TEST_F(Loading, ALoaderReadsOnAnotherThreadAndCompilesOneProgramAStep) {
    folder.write("a.tga", tga_file(1, {{0, 255, 0}}));
    folder.write("a.json", effect_text(textured_square("a.tga")));
    const Context own{gl_loader()};
    const Loader loader{to_utf8(folder / "a.json")};
    std::thread{[&] { loader.read(); }}.join();
    std::filesystem::remove(folder / "a.tga");

    const std::uint64_t at_first = own.statistics().compiled_programs;
    std::optional<EffectRef> effect;
    std::uint64_t steps = 0;
    for (; !effect; ++steps) {
        const std::uint64_t before = own.statistics().compiled_programs;
        effect = own.step(loader, 0);
        ASSERT_LE(own.statistics().compiled_programs, before + 1);
    }
    const std::uint64_t loaded = own.statistics().compiled_programs;
    EXPECT_GT(loaded, at_first + 2);
    EXPECT_GT(steps, loaded - at_first + 3) << "programs also first run one at a time";
    effect->play().seek(0.1);
    target.clear({0, 0, 0, 1});
    own.draw(view);
    EXPECT_LT(distance_between(pixel(target.read(), 0, 0), {0, 1, 0}), 1e-3);
    EXPECT_EQ(own.statistics().compiled_programs, loaded);
}

TEST_F(Loading, ALoaderReportsItsErrorAndCanBeAbandoned) {
    folder.write("a.json", effect_text(textured_square("missing.png")));
    const Loader broken{to_utf8(folder / "a.json")};
    broken.read();
    for (int attempt = 0; attempt < 2; ++attempt) {
        mote_effect made{};
        EXPECT_EQ(mote_loader_step(context->get(), broken.get(), 10, &made), MOTE_ERROR_EFFECT);
        EXPECT_THAT(mote_last_error(context->get()), HasSubstr("missing.png"));
    }

    folder.write("a.json", effect_text(textured_square("builtin:star")));
    const mote_statistics before = context->statistics();
    {
        const Loader abandoned{to_utf8(folder / "a.json")};
        EXPECT_FALSE(context->step(abandoned, 0) || context->step(abandoned, 0));
        EXPECT_GT(context->statistics().gpu_bytes, before.gpu_bytes);
    }
    EXPECT_EQ(context->statistics().gpu_bytes, before.gpu_bytes);
    EXPECT_EQ(context->statistics().effects, before.effects);
}

TEST_F(Loading, ProgramsAreKeptBetweenRunsAndADamagedOneIsCompiledAgain) {
    const auto programs_compiled_by_a_run = [&] {
        // The checks hide the driver's binary formats.
        const Context own{checks::unwrapped(), (folder / "cache").string().c_str()};
        own.load_memory(effect_text(textured_square("builtin:star"))).play().seek(0.1);
        target.clear({0, 0, 0, 1});
        own.draw(view);
        EXPECT_GT(pixel(target.read(), 0, 0).r, 0.5);
        return own.statistics().compiled_programs;
    };
    EXPECT_GT(programs_compiled_by_a_run(), 3U);
    EXPECT_EQ(programs_compiled_by_a_run(), 0U);
    const std::filesystem::path file = *std::filesystem::directory_iterator{folder / "cache"};
    std::filesystem::resize_file(file, std::filesystem::file_size(file) / 2);
    EXPECT_EQ(programs_compiled_by_a_run(), 1U);
}

TEST_F(Loading, CreatingAndControllingAnInstanceMakesNoDeviceCall) {
    const EffectRef effect = load(textured_square("builtin:star"));
    // Any call would now go through a null pointer.
    auto& functions =
        const_cast<GladGLContext&>(gl::backend_of(context->get()->world->device()).functions());
    const GladGLContext real = std::exchange(functions, {});
    for (int i = 0; i < 5; ++i) {
        const InstanceRef instance = play_at(effect, at(0, 0, 0));
        instance.set_tint({1, 0, 0, 1});
        instance.teleport(glm::value_ptr(at(0, 0, 1)));
    }
    effect.play().destroy();
    functions = real;
    run(0.05);
    EXPECT_EQ(context->statistics().particles, 5U);
}

} // namespace
} // namespace mote::test
