#include "editor/library/project_index.hpp"

#include "core/files.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <gmock/gmock.h>

namespace mote::editor {
namespace {

using testing::ElementsAre;

std::vector<std::string> names_at(const ProjectIndex& index,
                                  const std::vector<std::size_t>& found) {
    std::vector<std::string> names;
    std::ranges::transform(found, std::back_inserter(names),
                           [&](std::size_t at) { return index.files.at(at).name; });
    return names;
}

TEST(ProjectIndex, ListsSearchesAndFindsUses) {
    const test::Folder folder;
    for (const char* name : {"art/Smoke_1.PNG", "art/Smoke_2.PNG", "art/rock.obj", "notes.txt",
                             ".git/a.png", "out/a.motebundle", "out/b.png"}) {
        folder.write(name, "");
    }
    folder.write("package.json", "{}");
    folder.write("fx/broken.json", test::effect_text(R"({"delay": "soon"})"));
    folder.write("fx/puff.json",
                 test::effect_text(
                     R"({"renderers": [{"type": "billboard", "texture": "../art/Smoke_#.PNG"}]})"));
    folder.write("boss.json", test::effect_text(R"({"type": "link", "file": "fx/puff.json"})"));
    ProjectScanner scanner;
    ProjectIndex index = scanner.scan(folder.path());
    EXPECT_THAT(names_at(index, index.search("")),
                ElementsAre("art/rock.obj", "art/Smoke_1.PNG", "art/Smoke_2.PNG", "boss.json",
                            "fx/broken.json", "fx/puff.json"));
    EXPECT_THAT(index.files[4].error, testing::HasSubstr("emitters[0].delay"));
    EXPECT_THAT(names_at(index, index.search("2 smoke")), ElementsAre("art/Smoke_2.PNG"));
    EXPECT_THAT(names_at(index, index.users_of(index.files[2].path)), ElementsAre("fx/puff.json"));
    EXPECT_THAT(names_at(index, index.users_of(index.files[5].path)), ElementsAre("boss.json"));

    ASSERT_TRUE(write_file_atomically(folder / "boss.json", test::effect_text("")));
    index = scanner.scan(folder.path());
    EXPECT_THAT(index.users_of(index.files[5].path), testing::IsEmpty());
}

} // namespace
} // namespace mote::editor
