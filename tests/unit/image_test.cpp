#include "import/file_assets.hpp"
#include "support/folder.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>
#include <stb_image_write.h>

#include <array>

namespace mote::test {
namespace {

using testing::HasSubstr;

class Images : public testing::Test {
protected:
    Folder folder;
    FileAssets assets{folder.path()};

    Images() {
        constexpr std::array<unsigned char, 8> rgba{255, 128, 0, 255, 255, 255, 255, 51};
        stbi_write_png((folder / "two.png").c_str(), 2, 1, 4, rgba.data(), 0);
    }

    std::string fault_in(const std::string& name) { return to_string(assets.image(name).error()); }
};

TEST_F(Images, AreDecodedFromSrgbAndPremultiplied) {
    const auto image = assets.image("two.png").value();
    EXPECT_LT(glm::distance(image->pixels.at(0), {1, 0.21586, 0, 1}), 1e-4);
    EXPECT_LT(glm::distance(image->pixels.at(1), glm::vec4{0.2F}), 1e-4);
    EXPECT_EQ(assets.image("two.png").value(), image);
}

TEST_F(Images, ThatCannotBeUsedAreRefusedWithTheReason) {
    folder.write("notes.png", "not a picture");
    folder.write("short.png", folder.read("two.png").substr(0, 45));
    const std::vector<unsigned char> row(9000);
    stbi_write_png((folder / "wide.png").c_str(), 9000, 1, 1, row.data(), 0);

    EXPECT_THAT(fault_in("gone.png"), HasSubstr("gone.png: cannot open the file: No such file"));
    EXPECT_THAT(fault_in("notes.png"), HasSubstr("Save it as PNG"));
    EXPECT_THAT(fault_in("short.png"), HasSubstr("cut short"));
    EXPECT_THAT(fault_in("wide.png"), HasSubstr("9000x1"));
    EXPECT_THAT(fault_in("builtin:glwo"), HasSubstr(R"(Did you mean "builtin:glow"?)"));
}

} // namespace
} // namespace mote::test
