#include "assets/import/image/formats.hpp"
#include "editor/app/problems.hpp"
#include "effect/analysis/birth_groups.hpp"
#include "effect/model/asset_references.hpp"
#include "support/gpu.hpp"
#include "support/images.hpp"
#include "support/interchange_files.hpp"
#include "support/particles.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace mote::test {
namespace {

struct DdsFormat {
    std::uint32_t dxgi;
    std::size_t bytes; ///< The size of a texel or a block.
    GLenum internal;
    GLenum layout = 0; ///< With `type`, for a format that is not compressed.
    GLenum type = 0;
    float tolerance = 1e-6F;
};

/// Returns the texels that OpenGL decodes from the same bytes.
std::vector<glm::vec4> decoded_by_driver(const DdsFormat& dds, int side, const std::string& bytes) {
    const GladGLContext* device = opengl();
    GLuint texture = 0;
    device->CreateTextures(GL_TEXTURE_2D, 1, &texture);
    // TextureStorage2D is avoided because the OpenGL checks would try to clear compressed texels.
    device->BindTextureUnit(0, texture);
    if (dds.layout == 0) {
        device->CompressedTexImage2D(GL_TEXTURE_2D, 0, dds.internal, side, side, 0,
                                     static_cast<GLsizei>(bytes.size()), bytes.data());
    } else {
        device->TexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(dds.internal), side, side, 0,
                           dds.layout, dds.type, bytes.data());
    }
    std::vector<glm::vec4> texels(static_cast<std::size_t>(side * side));
    device->GetTextureImage(texture, 0, GL_RGBA, GL_FLOAT,
                            static_cast<GLsizei>(texels.size() * sizeof(glm::vec4)), texels.data());
    device->DeleteTextures(1, &texture);
    return texels;
}

TEST(DdsTextures, DecodeAsTheDriverDoesInEveryFormatAndMode) {
    constexpr GLenum dxt1 = 0x83F1, dxt3 = 0x83F2, dxt5 = 0x83F3;
    constexpr float rounding = 2.01F / 255; // BC1 to BC5 leave rounding to the decoder.
    const std::vector<DdsFormat> formats{
        {71, 8, dxt1, 0, 0, rounding},
        {74, 16, dxt3, 0, 0, rounding},
        {77, 16, dxt5, 0, 0, rounding},
        {80, 8, GL_COMPRESSED_RED_RGTC1, 0, 0, rounding},
        {81, 8, GL_COMPRESSED_SIGNED_RED_RGTC1, 0, 0, 2 * rounding},
        {83, 16, GL_COMPRESSED_RG_RGTC2, 0, 0, rounding},
        {84, 16, GL_COMPRESSED_SIGNED_RG_RGTC2, 0, 0, 2 * rounding},
        {95, 16, GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT},
        {96, 16, GL_COMPRESSED_RGB_BPTC_SIGNED_FLOAT},
        {98, 16, GL_COMPRESSED_RGBA_BPTC_UNORM},
        {2, 16, GL_RGBA32F, GL_RGBA, GL_FLOAT},
        {6, 12, GL_RGB32F, GL_RGB, GL_FLOAT},
        {10, 8, GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
        {11, 8, GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT},
        {16, 8, GL_RG32F, GL_RG, GL_FLOAT},
        {24, 4, GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV},
        {26, 4, GL_R11F_G11F_B10F, GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV},
        {28, 4, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
        {34, 4, GL_RG16F, GL_RG, GL_HALF_FLOAT},
        {35, 4, GL_RG16, GL_RG, GL_UNSIGNED_SHORT},
        {41, 4, GL_R32F, GL_RED, GL_FLOAT},
        {49, 2, GL_RG8, GL_RG, GL_UNSIGNED_BYTE},
        {54, 2, GL_R16F, GL_RED, GL_HALF_FLOAT},
        {56, 2, GL_R16, GL_RED, GL_UNSIGNED_SHORT},
        {61, 1, GL_R8, GL_RED, GL_UNSIGNED_BYTE},
        {67, 4, GL_RGB9_E5, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV},
        {85, 2, GL_RGB32F, GL_RGB, GL_UNSIGNED_SHORT_5_6_5},
        {86, 2, GL_RGBA32F, GL_BGRA, GL_UNSIGNED_SHORT_1_5_5_5_REV},
        {87, 4, GL_RGBA8, GL_BGRA, GL_UNSIGNED_BYTE},
        {88, 4, GL_RGB8, GL_BGRA, GL_UNSIGNED_BYTE},
        {115, 2, GL_RGBA32F, GL_BGRA, GL_UNSIGNED_SHORT_4_4_4_4_REV}};
    std::mt19937 random{1};
    for (const DdsFormat& dds : formats) {
        // BPTC has enough blocks for each partition of each mode.
        const std::uint32_t side = dds.dxgi >= 95 && dds.dxgi <= 98 ? 384 : 32;
        std::string bytes(side * side / (dds.layout == 0 ? 16 : 1) * dds.bytes, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
        for (std::size_t at = 0; dds.dxgi == 98 && at < bytes.size(); at += 16) {
            bytes[at] = static_cast<char>((bytes[at] | 1) << (at / 16 % 8));
        }
        const std::vector<glm::vec4> expected =
            decoded_by_driver(dds, static_cast<int>(side), bytes);
        const Image image = decode_dds(dds_file(side, side, dds.dxgi, bytes)).value().image;
        const bool grey = dds.layout == GL_RED || dds.dxgi == 80 || dds.dxgi == 81;
        int wrong = 0;
        for (std::size_t i = 0; i < expected.size(); ++i) {
            for (int channel = 0; channel < 4; ++channel) {
                const float right = expected[i][grey && channel < 3 ? 0 : channel];
                const float got = image.pixels[i][channel];
                if (std::isfinite(right) && !(std::abs(got - right) <= dds.tolerance) &&
                    ++wrong < 9) {
                    ADD_FAILURE() << "DXGI " << dds.dxgi << ", texel " << i << ", channel "
                                  << channel << ": " << got << " is not " << right;
                }
            }
        }
        EXPECT_EQ(wrong, 0) << "DXGI " << dds.dxgi;
    }
}

TEST(ImportedMeshes, NothingIsBornOrStoppedInTheNotchOfAConcaveFace) {
    const Folder folder;
    folder.write("a.obj", "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 1 1 0\nv 0 2 0\nf 1 2 3 4 5\n");
    Scene born{folder, particle_burst(1000, R"({"type": "mesh_surface", "mesh": "a.obj"})", "")};
    EXPECT_EQ(mean_of(born.play_to(0.1).particles(),
                      [](auto& p) { return p.position.y > 1.0001 + std::abs(p.position.x - 1); }),
              0);
    Scene fired{folder,
                particle_burst(1000, R"({"type": "disc", "radius": 0.3})",
                               R"({"type": "mesh_collider", "mesh": "a.obj", "on_hit": "stick"})",
                               R"("speed": -4)",
                               R"("position": [1, 1.6, 1], "rotation": [90, 0, 0])")};
    EXPECT_EQ(mean_of(fired.play_to(0.5).particles(), [](auto& p) { return p.position.z < -0.5; }),
              1);
}

TEST(ImportedMeshes, ConvertAxesRotatesShapesAndRenderersAndChangesNoRandomSample) {
    const Folder folder;
    folder.write("a.fbx", z_up_spike_fbx());
    const auto mesh = [](const char* type, bool convert) {
        return fmt::format(R"({{"type": "{}", "mesh": "a.fbx", "convert_axes": {}}})", type,
                           convert);
    };
    Scene upright{folder, particle_burst(200, mesh("mesh_surface", true), "")};
    Scene stored{folder, particle_burst(200, mesh("mesh_surface", false), "")};
    const Particles standing = upright.play_to(0.1).particles();
    const Particles lying = stored.play_to(0.1).particles();
    EXPECT_NEAR(mean_of(standing, [](auto& p) { return p.position.y; }), 1, 0.15);
    for (std::size_t i = 0; i < standing.size(); ++i) {
        const glm::vec3& at = standing[i].position;
        EXPECT_LT(distance_between(lying.at(i).position, {at.x, 0, at.y}) + std::abs(at.z), 1e-5);
    }

    // Without conversion the triangle lies flat, so the camera sees it edge on.
    for (const bool convert : {true, false}) {
        Scene drawn{
            folder,
            single_particle("", R"("size": 2)", R"("renderers": [)" + mesh("mesh", convert) + "]"),
            R"("camera": {"position": [0, 0, 5], "target": [0, 0, 0]})"};
        EXPECT_EQ(total_radiance(drawn.play_to(0.1).render_hdr(test_image_size)).r > 1, convert);
    }
}

TEST(ImportedMeshes, TheEditorAndRenderNameWhatIsLeftOut) {
    const Folder folder;
    folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nl 1 2\n");
    folder.write("a.json", effect_text(single_particle(
                               "", "", R"("renderers": [{"type": "mesh", "mesh": "a.obj"}])")));
    editor::Preferences preferences;
    editor::Notice notice;
    editor::Workspace workspace{
        gpu(), preferences, notice, editor::Document::open(folder / "a.json").value(), {}};
    workspace.commit(false);
    workspace.preview.advance(0.1, 10);
    const std::vector<editor::Problem> problems = editor::problems_in(workspace);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].cause, "a.obj: Mote leaves out its lines");
    EXPECT_EQ(problems[0].where.parameter, "mesh");

    EXPECT_THAT(folder.run("mote render a.json --time 0 --size 8x8 -o a.png").err,
                testing::HasSubstr("a.obj: Mote leaves out its lines"));
}

TEST(ImportedMeshes, TheEditorFracturesAMeshInTheRequestedAxes) {
    const Folder folder;
    folder.write("a.fbx", z_up_spike_fbx());
    const Effect effect =
        make_effect(R"({"shape": {"type": "fracture", "mesh": "a.fbx", "convert_axes": false}})");
    const Module& shape = effect.emitters[0].shape;
    FileAssets assets{folder.path()};
    static_cast<void>(editor::load_assets(effect, assets));
    assets.on_miss = editor::refuse_to_load;
    const FractureSettings settings = fracture_settings_of(shape).value();
    EXPECT_NO_THROW(static_cast<void>(assets.pieces(requested_asset(shape, "mesh"), settings)));
    EXPECT_THROW(static_cast<void>(assets.pieces("a.fbx", settings)), editor::NotPrepared);
}

} // namespace
} // namespace mote::test
