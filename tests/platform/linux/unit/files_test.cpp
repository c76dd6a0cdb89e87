#include "assets/import/file_assets.hpp"
#include "core/files.hpp"
#include "support/asset_files.hpp"
#include "support/folder.hpp"

#include <gmock/gmock.h>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace mote::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(Files, AWriteThatFailsHalfWayKeepsTheOldFileWholeAndLeavesNothing) {
    const Folder folder;
    folder.write("effect.json", "precious");

    rlimit original{};
    getrlimit(RLIMIT_FSIZE, &original);
    const rlimit small{1000, original.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const Result<> written = write_file_atomically(folder / "effect.json", std::string(5000, 'x'));
    setrlimit(RLIMIT_FSIZE, &original);
    static_cast<void>(std::signal(SIGXFSZ, handler));

    ASSERT_FALSE(written);
    EXPECT_THAT(to_string(written.error()),
                HasSubstr("effect.json: cannot write the file: File too large"));
    EXPECT_EQ(folder.read("effect.json"), "precious");
    EXPECT_EQ(folder.entries(), 1);
}

TEST(Files, AKillAtAnyMomentOfASaveLeavesOneWholeVersion) {
    const Folder folder;
    const std::array versions{std::string(200000, 'a'), std::string(300000, 'b')};
    folder.write("effect.json", versions[0]);
    for (useconds_t wait = 0; wait < 20000; wait += 700) {
        const pid_t saver = fork();
        ASSERT_GE(saver, 0);
        if (saver == 0) {
            for (std::size_t iteration = 1;
                 write_file_atomically(folder / "effect.json", versions.at(iteration % 2));) {
                ++iteration;
            }
            _exit(1);
        }
        usleep(wait);
        kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);
        ASSERT_EQ(std::ranges::count(versions, folder.read("effect.json")), 1) << wait;
    }
}

TEST(Files, AReadOnlyFolderRefusesASaveAndKeepsTheFile) {
    const Folder folder;
    folder.write("effect.json", "precious");
    std::filesystem::permissions(folder / "effect.json", std::filesystem::perms::all);
    std::filesystem::permissions(folder.path(), static_cast<std::filesystem::perms>(0555));
    // Root may write anywhere.
    const uid_t user = geteuid();
    ASSERT_EQ(seteuid(user == 0 ? 65534 : user), 0);
    const Result<> written = write_file_atomically(folder / "effect.json", "new");
    ASSERT_EQ(seteuid(user), 0);
    std::filesystem::permissions(folder.path(), std::filesystem::perms::owner_all);
    ASSERT_FALSE(written);
    EXPECT_THAT(to_string(written.error()), HasSubstr("Permission denied"));
    EXPECT_EQ(folder.read("effect.json"), "precious");
}

TEST(Files, AWriteFollowsALinkAndKeepsPermissions) {
    const Folder folder;
    folder.write("real", "old");
    const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder / "real", private_file);
    fs::create_symlink("real", folder / "link");

    ASSERT_TRUE(write_file_atomically(folder / "link", "new"));
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(fs::status(folder / "real").permissions(), private_file);
}

TEST(Files, ReadingRefusesAnEndlessFile) {
    EXPECT_THAT(to_string(read_file("/dev/zero", 1U << 20U).error()), HasSubstr("over 1 MiB"));
}

TEST(FileVariants, AWindowsPathThatMeansNoOneFileHereIsExplained) {
    const Folder folder;
    for (const char* name : {"twin.tga", "Twin.tga"}) {
        folder.write(name, tga_file(1, {{255, 0, 0}}));
    }
    FileAssets assets{folder.path()};
    const auto error_in = [&](const std::string& name) {
        const auto found = assets.frames(name, Alpha::Straight);
        return found ? "" : to_string(found.error());
    };
    EXPECT_EQ(error_in("twin.tga"), "");
    EXPECT_THAT(error_in("TWIN.tga"), HasSubstr(R"(could mean "Twin.tga" or "twin.tga")"));
    EXPECT_THAT(error_in(R"(C:\art\a.png)"), HasSubstr("a Windows drive"));
    EXPECT_THAT(error_in(R"(C:\art\a_#.png)"), HasSubstr("a Windows drive"));
}

} // namespace
} // namespace mote::test
