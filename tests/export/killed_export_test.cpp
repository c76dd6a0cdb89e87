#include "assets/asset_cache.hpp"
#include "assets/baked_file.hpp"
#include "callbacks/baked_programs.hpp"
#include "core/hash.hpp"
#include "effect/analysis/birth_groups.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/model/asset_references.hpp"
#include "export/output/output_folder.hpp"
#include "support/asset_files.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>

namespace mote::test {
namespace {

namespace fs = std::filesystem;

class KilledExport : public testing::Test {
protected:
    using Tree = std::map<std::string, std::string>;

    Folder folder;

    /// The versions differ in every file, and the second has a frame fewer.
    void write_effect(int version) const {
        fs::remove_all(folder / "art");
        for (int frame = version; frame <= 3; ++frame) {
            folder.write(fmt::format("art/puff{}.tga", frame), tga_file(1, {{version, frame, 0}}));
        }
        folder.write("art/box.obj", box_obj({0, 0, 0}, {1, 1 + version, 1}));
        folder.write(
            "fx.json",
            effect_text(R"({"shape": {"type": "fracture", "mesh": "art/box.obj", "pieces": 2}},
                        {"renderers": [{"type": "billboard", "texture": "art/puff#.tga"}]})",
                        fmt::format(R"("seed": {})", version)));
    }

    /// Returns false if the export finished before the point that `variable` sets.
    [[nodiscard]] bool export_killed(std::string_view variable, std::string_view options) const {
        const auto outcome = folder.run(
            fmt::format("ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD='{}' {} "
                        "mote export fx.json --to bundle -o out {}; exit $?",
                        MOTE_KILL_AT_CALL, variable, options));
        EXPECT_THAT(outcome.status, testing::AnyOf(0, 128 + SIGKILL)) << outcome.err;
        return outcome.status != 0;
    }

    /// Leaves out the shaders, which would take seconds to compile for every call.
    [[nodiscard]] bool export_killed_at(int call) const {
        return export_killed(fmt::format("KILL_AT_CALL={}", call), "--no-spirv");
    }

    /// Runs the recovery that every export starts with.
    void recover() const { const OutputFolder next{folder / "out", "points:other", false}; }

    [[nodiscard]] Tree tree() const {
        Tree files;
        for (const auto& entry : fs::recursive_directory_iterator{folder / "out"}) {
            const std::string name = entry.path().lexically_relative(folder / "out").string();
            files[name] = entry.is_directory() ? "a folder" : folder.read("out/" + name);
        }
        return files;
    }

    void restore(const Tree& files) const {
        fs::remove_all(folder / "out");
        for (const auto& [name, bytes] : files) {
            if (bytes != "a folder") {
                folder.write("out/" + name, bytes);
            }
        }
    }

    /// Returns everything that libmote reads from the bundle, with each path replaced by its file's
    /// hash.
    [[nodiscard]] std::string as_loaded() const {
        auto effect = load_effect(folder / "out/effect.json");
        AssetCache assets{folder / "out"};
        if (const Diagnostics errors = effect ? check_assets(*effect, assets) : effect.error();
            !errors.empty()) {
            return to_string(errors);
        }
        const Module& shape = effect->emitters.front().shape;
        const Pieces pieces = assets
                                  .load_pieces(std::get<std::string>(shape["mesh"]),
                                               fracture_settings_of(shape).value())
                                  .value();
        const std::string corners = fmt::format("{:08x}", hash_text(bake(pieces)));
        rewrite_paths(*effect, [&](const std::string& name, auto /*use*/) {
            std::string hashes;
            for (const std::string& file : assets.source().sequence(name)) {
                hashes += fmt::format("{:08x} ", hash_text(folder.read("out/" + file)));
            }
            return hashes;
        });
        return corners + to_json(*effect);
    }

    static std::string listed(const std::string& name, std::string_view bytes) {
        return fmt::format("{:08x} frames:fx {}\n", hash_text(bytes), name);
    }
};

TEST_F(KilledExport, LeavesTheOldBundleOrTheNewWholeAtEveryCall) {
    folder.write("out/assets/mine.txt", "mine");
    write_effect(1);
    ASSERT_FALSE(export_killed_at(0));
    const std::pair old{as_loaded(), tree()};
    write_effect(2);
    ASSERT_FALSE(export_killed_at(0));
    const std::pair fresh{as_loaded(), tree()};
    ASSERT_THAT(fresh.first, testing::HasSubstr("\"seed\": 2"));
    ASSERT_EQ(fresh.second.size(), old.second.size() - 1);

    int olds = 0;
    int unfinished = 0;
    for (int call = 1; restore(old.second), export_killed_at(call); ++call) {
        const std::string loaded = as_loaded();
        ASSERT_THAT(loaded, testing::AnyOf(old.first, fresh.first)) << call;
        ASSERT_THAT(folder.read("out/.mote-export"),
                    testing::AnyOf(old.second.at(".mote-export"), fresh.second.at(".mote-export")));
        unfinished += folder.read("out/effect.json").find(".staging") != std::string::npos ? 1 : 0;
        recover();
        const Tree after = tree();
        ASSERT_TRUE(after == fresh.second || (after == old.second && loaded == old.first)) << call;
        olds += after == old.second ? 1 : 0;
    }
    EXPECT_GT(olds, 3);
    EXPECT_GT(unfinished, 3) << "kills fell between the renames";
}

TEST_F(KilledExport, HasTheShadersOfBothEffectsWhileOneReplacesTheOther) {
    const auto programs = [&] {
        std::set<std::uint64_t> hashes;
        const auto baked = callbacks::read_baked_programs(folder.read("out/shaders.motespirv"));
        for (const auto& [hash, program] : baked.value().by_hash) {
            hashes.insert(hash);
        }
        return hashes;
    };
    folder.write("fx.json", effect_text("{}"));
    ASSERT_FALSE(export_killed("", ""));
    const auto old = programs();
    folder.write("fx.json", effect_text(R"({"modules": [{"type": "drag"}]})"));
    ASSERT_TRUE(export_killed("KILL_AT_PATH=out/effect.json", ""));
    const auto meanwhile = programs();
    recover();
    auto both = programs();
    ASSERT_NE(both, old);
    ASSERT_NE(both, meanwhile);
    both.insert(old.begin(), old.end());
    EXPECT_EQ(meanwhile, both);
}

TEST_F(KilledExport, IsNotFinishedOverAFileThatWasEditedSince) {
    folder.write("out/a.txt", "edited");
    folder.write("out/b.txt", "edited");
    folder.write("out/c.txt", "old");
    const fs::path staging = folder / "out/.mote-0123abcd.staging";
    for (const char* name : {"a.txt", "c.txt"}) {
        folder.write((staging / "new" / name).string(), "new");
    }
    ASSERT_TRUE(write_journal(staging, {{"a.txt", "new/a.txt", hash_text("old")},
                                        {"b.txt", "", hash_text("old")},
                                        {"c.txt", "new/c.txt", hash_text("old")}}));
    recover();
    EXPECT_EQ(tree(), (Tree{{"a.txt", "edited"}, {"b.txt", "edited"}, {"c.txt", "new"}}));
}

TEST_F(KilledExport, IsDistinguishedFromARunningExport) {
    OutputFolder running{folder / "out", "frames:slow", false};
    running.write("slow.png", "slow");
    write_effect(1);
    ASSERT_FALSE(export_killed_at(0));
    running.commit();
    EXPECT_EQ(folder.read("out/slow.png"), "slow");
    EXPECT_THAT(folder.read("out/.mote-export"),
                testing::AllOf(testing::HasSubstr(" frames:slow slow.png\n"),
                               testing::HasSubstr(" bundle:fx effect.json\n")));
}

TEST_F(KilledExport, OfTheFirstReleaseIsUndoneFromAnyRename) {
    const Tree old{{".mote-export", listed("a.png", "old a") + listed("b.png", "old b")},
                   {"a.png", "old a"},
                   {"b.png", "old b"}};
    const Tree fresh{{".mote-export", listed("a.png", "new a") + listed("c.png", "new c")},
                     {"a.png", "new a"},
                     {"c.png", "new c"}};
    const std::string staging = ".mote-0123abcd.tmp/";
    std::vector<std::pair<std::string, std::string>> renames;
    for (const char* name : {".mote-export", "a.png", "b.png"}) {
        renames.emplace_back(name, staging + "old/" + name);
    }
    for (const char* name : {"a.png", "c.png", ".mote-export"}) {
        renames.emplace_back(staging + "new/" + name, name);
    }
    for (std::size_t done = 0; done <= renames.size(); ++done) {
        Tree left = old;
        for (const auto& [name, bytes] : fresh) {
            left[fmt::format("{}new/{}", staging, name)] = bytes;
        }
        for (const auto& [from, to] : std::span{renames}.first(done)) {
            left[to] = left.extract(from).mapped();
        }
        restore(left);
        recover();
        EXPECT_EQ(tree(), done < renames.size() ? old : fresh) << done;
    }
}

TEST_F(KilledExport, OfTheFirstReleaseIsRemovedOnlyOnceItCannotBeRunning) {
    for (const char* file : {".mote-00000001.tmp/new/a.png", ".mote-00000002.tmp/mine.txt",
                             ".mote-mine.staging/new/a.png"}) {
        folder.write(std::string{"out/"} + file, "x");
    }
    ASSERT_EQ(folder.run("find out -exec touch -d yesterday {} +").status, 0);
    folder.write("out/.mote-00000003.tmp/new/a.png", "x");
    recover();
    EXPECT_EQ(folder.run("LC_ALL=C ls -A out | xargs").out,
              ".mote-00000002.tmp .mote-00000003.tmp .mote-mine.staging\n");
}

} // namespace
} // namespace mote::test
