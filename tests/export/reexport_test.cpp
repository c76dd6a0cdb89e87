#include "callbacks/baked_programs.hpp"
#include "core/files.hpp"
#include "export/export.hpp"
#include "export/side_files.hpp"
#include "support/asset_files.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

class Reexport : public testing::Test {
protected:
    Folder folder;

    void SetUp() override {
        folder.write("box.obj", "mtllib box.mtl\nusemtl paint\n" + box_obj({0, 0, 0}, {1, 1, 1}));
        folder.write("box.mtl", "newmtl paint\nKd 1 0 0\nmap_Kd -s 1 1 1 my paint.tga\n");
        folder.write("my paint.tga", tga_file(1, {{255, 0, 0}}));
    }

    [[nodiscard]] ExportRequest request(const std::string& emitters, bool spirv = false) const {
        ExportRequest made{make_effect(emitters), folder.path(), "bundle", folder / "out"};
        made.effect.exports.bundle.spirv = spirv;
        return made;
    }

    /// Exports over the last bundle, which must give what a first export does. Returns the files
    /// that were not written again.
    std::vector<std::string> kept_by(ExportRequest again) const {
        const std::filesystem::file_time_type long_ago{};
        std::error_code no_folder;
        for (const auto& file :
             std::filesystem::recursive_directory_iterator{folder / "out", no_folder}) {
            std::filesystem::last_write_time(file, long_ago);
        }
        const ExportSummary summary = export_effect(again, nullptr).value();
        const Folder fresh;
        again.folder = fresh.path();
        const ExportSummary first = export_effect(again, nullptr).value();
        EXPECT_EQ(summary.files, first.files);
        EXPECT_EQ(folder.read("out/.mote-export"), fresh.read(".mote-export"));
        EXPECT_EQ(summary.warnings.size(), first.warnings.size());
        std::vector<std::string> kept;
        for (const std::string& name : summary.files) {
            EXPECT_TRUE(folder.read("out/" + name) == fresh.read(name)) << name;
            if (std::filesystem::last_write_time(folder / "out" / name) == long_ago) {
                kept.push_back(name);
            }
        }
        return kept;
    }
};

TEST_F(Reexport, KeepsAssetsUntilTheyOrTheirUseChange) {
    const auto debris = [&](int pieces, int size, bool colored) {
        return request(fmt::format(
            R"({{"shape": {{"type": "fracture", "mesh": "box.obj", "pieces": {}}}}},
               {{"initial": {{"size": {}}}, "renderers": [{{"type": "mesh", "mesh": "box.obj", "file_material": {}}}]}})",
            pieces, size, colored));
    };
    EXPECT_THAT(kept_by(debris(2, 1, false)), testing::IsEmpty());
    EXPECT_THAT(kept_by(debris(2, 2, false)),
                testing::ElementsAre("assets/box.motemesh", testing::EndsWith(".motepieces")));
    EXPECT_THAT(kept_by(debris(3, 2, false)), testing::IsEmpty());
    ExportRequest colored = debris(3, 2, true);
    EXPECT_THAT(kept_by(colored), testing::IsEmpty());

    EXPECT_TRUE(is_up_to_date(colored));
    folder.write("my paint.tga", tga_file(1, {{0, 255, 0}}));
    EXPECT_FALSE(is_up_to_date(colored));
    EXPECT_THAT(kept_by(colored), testing::IsEmpty());
    colored.reuse = false;
    EXPECT_THAT(kept_by(colored), testing::IsEmpty());
}

TEST_F(Reexport, KeepsShadersUntilTheCodeChanges) {
    const auto dragged = [&](const char* modules) {
        return request(fmt::format(R"({{"modules": [{}]}})", modules), true);
    };
    ASSERT_TRUE(export_effect(dragged(R"({"type": "drag", "coefficient": 1})"), nullptr));
    EXPECT_THAT(kept_by(dragged(R"({"type": "drag", "coefficient": 2})")),
                testing::ElementsAre(callbacks::baked_programs_name));
    EXPECT_THAT(kept_by(dragged(R"({"type": "gravity"})")), testing::IsEmpty());
}

TEST_F(Reexport, KnowsTheSideFilesOfEachMeshFormat) {
    using namespace std::string_literals;
    folder.write(
        "a.gltf",
        R"({"buffers": [{"uri": "a%20b.bin"}], "images": [{"uri": "data:,"}, {"uri": "art/c.png"}]})");
    folder.write("text.fbx", "Texture: 1 {\n RelativeFilename: \"art\\c.png\"\n}");
    folder.write("binary.fbx", "\x10RelativeFilenameS\x09\0\0\0art/c.pngmore"s);
    folder.write("a.ply", "ply\r\ncomment TextureFile art/c.png\r\nend_header\r\n");
    for (const char* mesh : {"a.gltf", "text.fbx", "binary.fbx", "a.ply"}) {
        EXPECT_THAT(side_files_of(folder / mesh), testing::Contains(folder / "art/c.png")) << mesh;
    }
    EXPECT_THAT(side_files_of(folder / "a.gltf"), testing::Contains(folder / "a b.bin"));
}

} // namespace
} // namespace mote::test
