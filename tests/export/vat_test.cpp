#include "export/export_fixture.hpp"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>
#include <tinyexr.h>

namespace mote::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Reads one part of an export as docs/vat.md describes it, with Assimp and TinyEXR.
class VatFiles {
public:
    VatFiles(const std::filesystem::path& folder, const nlohmann::json& all)
        : part(all["parts"][0]), frames_(all["frames"]) {
        const aiScene* scene = importer_.ReadFile(folder / part["mesh"].get<std::string>(), 0);
        mesh = scene != nullptr ? scene->mMeshes[0]
                                : throw std::runtime_error{importer_.GetErrorString()};
        for (const auto& [name, file] : part["textures"].items()) {
            Image& image = textures[name];
            float* values = nullptr;
            EXPECT_EQ(LoadEXR(&values, &image.size.x, &image.size.y,
                              (folder / file.get<std::string>()).c_str(), nullptr),
                      TINYEXR_SUCCESS);
            const auto* pixels = reinterpret_cast<glm::vec4*>(values);
            image.pixels.assign(pixels, pixels + std::ptrdiff_t{image.size.x} * image.size.y);
            std::free(values);
        }
    }

    nlohmann::json part;
    const aiMesh* mesh;
    std::map<std::string, Image> textures;

    /// The last triangle only holds the bounds.
    [[nodiscard]] unsigned triangles() const { return mesh->mNumFaces - 1; }
    [[nodiscard]] unsigned vertices() const { return mesh->mNumVertices - 3; }

    /// Assimp flips V.
    [[nodiscard]] glm::vec2 uv(unsigned set, unsigned vertex) const {
        return {mesh->mTextureCoords[set][vertex].x, 1 - mesh->mTextureCoords[set][vertex].y};
    }
    [[nodiscard]] glm::vec4 texel(const std::string& name, unsigned vertex, int frame) const {
        const Image& image = textures.at(name);
        const glm::dvec2 at = uv(1, vertex);
        return image[{at.x * image.size.x, (frame + at.y) / frames_ * image.size.y}];
    }
    [[nodiscard]] glm::vec3 rotated(const glm::vec3& v, unsigned vertex, int frame) const {
        const glm::vec4 q = texel("rotation", vertex, frame);
        return glm::quat{q.w, q.x, q.y, q.z} * v;
    }
    [[nodiscard]] glm::vec3 place(unsigned vertex, int frame) const {
        const aiVector3D& local = mesh->mVertices[vertex];
        const glm::vec3 scale = texel("scale", vertex, frame);
        return glm::vec3{texel("position", vertex, frame)} +
               rotated(glm::vec3{local.x, local.y, local.z} * scale, vertex, frame);
    }
    [[nodiscard]] bool shows(unsigned vertex, int frame) const {
        const auto state = static_cast<long>(texel("position", vertex, frame).w);
        return state > 0 && ((state - 1) & std::lround(uv(2, vertex).y)) == 0;
    }
    /// Returns the area of the triangles that show, and the volume that they enclose.
    [[nodiscard]] std::pair<double, double> measure(int frame) const {
        double area = 0;
        double volume = 0;
        for (const aiFace& face : std::span{mesh->mFaces, triangles()}) {
            if (std::all_of(face.mIndices, face.mIndices + 3,
                            [&](unsigned vertex) { return shows(vertex, frame); })) {
                const glm::dvec3 a = place(face.mIndices[0], frame);
                const glm::dvec3 b = place(face.mIndices[1], frame);
                const glm::dvec3 c = place(face.mIndices[2], frame);
                area += glm::length(glm::cross(b - a, c - a)) / 2;
                volume += glm::dot(a, glm::cross(b, c)) / 6;
            }
        }
        return {area, volume};
    }

private:
    Assimp::Importer importer_;
    double frames_;
};

class Vat : public ExportFixture {
protected:
    std::string warnings;

    VatFiles baked(std::string_view emitters, const VatExport& settings) {
        effect = make_effect(emitters, no_loop);
        effect.exports.vat = settings;
        warnings = bake("vat");
        return {folder / "out", json_in("fx_vat.json")};
    }
};

constexpr std::string_view thrown_sprites = R"({"name": "thrown",
    "spawn": [{"type": "rate", "rate": 4000}],
    "initial": {"lifetime": 0.4, "speed": 0, "velocity": [2, 3, 0], "size": 0.25, "color": [4, 2, 1, 0.5]},
    "modules": [{"type": "gravity", "acceleration": [0, -10, 0]}], "renderers": [{"type": "billboard", "aspect": 2}]})";

TEST_F(Vat, EachSpriteFollowsItsArcInOneSlotThatIsEmptyForAFrameBeforeItIsUsedAgain) {
    const VatFiles files = baked(thrown_sprites, {.fps = 20, .start = 0.5, .length = 1});
    // 1600 are alive at once, and 200 more are born in each frame.
    EXPECT_NEAR(files.part["points"].get<int>(), 1800, 5);
    EXPECT_EQ(files.part["rows_per_frame"], 2);
    EXPECT_EQ(files.textures.at("position").size.y, 2 * 21);
    EXPECT_EQ(files.textures.at("color").pixels, (std::vector{glm::vec4{4, 2, 1, 0.5}}));
    EXPECT_EQ(glm::vec2{files.texel("scale", 0, 0)}, glm::vec2(0.25, 0.5));
    const Box bounds{triple(files.part["bounds"]["min"]), triple(files.part["bounds"]["max"])};
    for (int frame = 1; frame <= 20; ++frame) {
        int alive = 0;
        for (unsigned vertex = 0; vertex < files.vertices(); vertex += 4) {
            if (!files.shows(vertex, frame)) {
                continue;
            }
            ++alive;
            const glm::vec3 at = files.texel("position", vertex, frame);
            const double age = at.x / 2;
            ASSERT_NEAR(at.y, 3 * age - 5 * age * age, 2e-3);
            ASSERT_NEAR(files.texel("extra", vertex, frame).x, 2 * std::min(0.5 / 60, age), 1e-3);
            const glm::vec3 corner = files.place(vertex, frame);
            ASSERT_EQ(corner, glm::clamp(corner, bounds.min, bounds.max));
            if (files.shows(vertex, frame - 1)) {
                ASSERT_NEAR(at.x - files.texel("position", vertex, frame - 1).x, 0.1, 1e-3);
            }
        }
        EXPECT_NEAR(alive, 1600, 2) << frame;
    }
}

TEST_F(Vat, PiecesMakeUpTheirCubeAndKeepItsVolumeAsTheyFly) {
    const VatFiles files = baked(R"({"spawn": [{"type": "burst", "count": 1}],
        "shape": {"type": "fracture", "fit": 2, "pieces": 12}, "initial": {"lifetime": 9, "speed": 0},
        "modules": [{"type": "shatter", "time": 0.3}], "renderers": [{"type": "pieces", "inner_color": [3, 1, 0, 1]}]})",
                                 {.fps = 5, .length = 1});
    EXPECT_NEAR(files.measure(1).first, 24, 0.01) << "inner faces are hidden while it is whole";
    EXPECT_GT(files.measure(5).first, 40);
    EXPECT_NEAR(files.measure(5).second, 8, 0.01);
    EXPECT_EQ(files.texel("extra", 0, 5), glm::vec4(3, 1, 0, 0));

    const ParticleRecord first = Scene{effect}.play_to(1).particles().front();
    EXPECT_LT(distance_between(files.texel("position", 0, 5), first.position), 1e-4);
    EXPECT_NEAR(std::abs(glm::dot(files.texel("rotation", 0, 5), first.orientation)), 1, 1e-5);
    EXPECT_LT(std::abs(first.orientation.w), 0.99);
}

TEST_F(Vat, AMeshIsScaledAlongItsOwnAxes) {
    const VatFiles files = baked(R"({"spawn": [{"type": "burst", "count": 3}],
        "initial": {"lifetime": 9, "size": 0.5}, "modules": [{"type": "tumble", "rate": [90, 200, 0]}],
        "renderers": [{"type": "mesh", "mesh": "builtin:cube", "scale": [2, 4, 6]}]})",
                                 {.fps = 2, .length = 0.5});
    EXPECT_NEAR(files.measure(1).first, 3 * 2 * (1 * 2 + 2 * 3 + 1 * 3), 1e-3);
    EXPECT_NEAR(files.measure(1).second, 3 * 6, 1e-3);
}

std::string pulled_cloth(std::string_view springs) {
    return fmt::format(R"({{"spawn": [{{"type": "burst", "count": 1}}], "rotation": [90, 0, 0],
        "shape": {{"type": "sheet", "size": [20, 20], "points": [10, 10], "pins": "corners"}}, "initial": {{"lifetime": 9, "speed": 0}},
        "modules": [{{"type": "drag", "coefficient": 6}}, {{"type": "springs", "stretch": 1e-5, "shear": 1e-5{},
                      "pin_offset": {{"expression": "[position.x * time, 0, 0]"}}}}],
        "renderers": [{{"type": "fabric"}}]}})",
                       springs);
}

TEST_F(Vat, ClothHasAVertexOnEachParticleAndLosesItsTornTriangles) {
    const VatFiles files = baked(pulled_cloth(R"(, "tear": 0.3)"), {.fps = 2, .length = 1.5});
    EXPECT_EQ(files.triangles(), 2 * 9 * 9);
    EXPECT_NEAR(files.measure(0).first, 400, 0.01);
    const Particles particles = Scene{effect}.play_to(1.5).particles();
    for (unsigned vertex = 0; vertex < files.vertices(); ++vertex) {
        const auto point = static_cast<std::size_t>(files.uv(1, vertex).x * 100);
        ASSERT_LT(distance_between(files.place(vertex, 3), particles.at(point).position), 1e-4);
        ASSERT_NEAR(std::abs(files.rotated({0, 1, 0}, vertex, 0).z), 1, 1e-3);
    }
    EXPECT_THAT(files.measure(3).first, AllOf(testing::Gt(250), testing::Lt(410)));
}

TEST_F(Vat, WhatItCannotHoldIsNamedAndAnEmittersNameStaysText) {
    baked(R"({"name": "../a\"]\n[b", "spawn": [{"type": "burst", "count": 1}],
              "renderers": [{"type": "billboard", "blend": "alpha", "erosion": 0.2}, {"type": "light"}]})",
          {.length = 0.1});
    EXPECT_THAT(warnings, AllOf(HasSubstr("light: dropped"), HasSubstr("does without erosion"),
                                HasSubstr("not sorted")));
    EXPECT_EQ(json_in("fx_vat.json")["parts"][0]["emitter"], "../a\"]\n[b");
    EXPECT_THAT(folder.read("out/fx_vat.tscn"), HasSubstr("[node name=\"___a_]_[b\""));

    effect.emitters[0].renderers.erase(effect.emitters[0].renderers.begin());
    EXPECT_THAT(error_of("vat"), HasSubstr("no billboard, mesh, cloth or fracture piece"));
}

TEST_F(Vat, RefusesTooManyFramesOrPointsAndCanBeCancelled) {
    effect = make_effect(thrown_sprites);
    effect.exports.vat.length = 3600;
    EXPECT_THAT(error_of("vat"), HasSubstr("108001 frames are too many"));
    effect.exports.vat.length = 250;
    double reached = 0;
    ExportObserver observer;
    observer.on_progress = [&](double done) { return (reached = done) < 0.01; };
    EXPECT_THAT(error_of("vat", observer), HasSubstr("holds 8388608 points times frames"))
        << reached;
    expect_cancellable("vat");
}

TEST_F(Vat, ExportsAgainAfterGodotHasRewrittenAnImportFile) {
    baked(thrown_sprites, {.length = 0.1});
    const std::string name = "out/fx_thrown.glb.import";
    const std::string rewritten = folder.read(name) + "uid=1\n";
    folder.write(name, rewritten);
    EXPECT_EQ(error_of("vat"), "");
    EXPECT_EQ(folder.read(name), rewritten);
    EXPECT_THAT(folder.read("out/fx_thrown.position.exr.import"), HasSubstr("compress_to=0"));
}

TEST_F(Vat, TheHlslCompilesInAVertexShader) {
    baked(thrown_sprites, {.length = 0.1});
    folder.write("main.hlsl", folder.read("out/fx_vat.hlsl") + R"(
        Texture2D<float4> a, b, c, d, e;
        cbuffer Settings { int mode; float frame; int frames; };
        float4 main(VatInput v) : SV_Position {
            VatOutput moved = vat_vertex(v, mode, frame, frames, a, b, c, d, e);
            return float4(moved.position, 1 - moved.hidden);
        })");
    const auto outcome = folder.run("glslangValidator -D -V -S vert -e main --amb main.hlsl");
    EXPECT_EQ(outcome.status, 0) << outcome.out;
}

} // namespace
} // namespace mote::test
