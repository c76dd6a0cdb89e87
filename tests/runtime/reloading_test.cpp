#include "core/paths.hpp"
#include "runtime/game.hpp"
#include "support/asset_files.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <fmt/format.h>

namespace mote::test {
namespace {

using Reloading = Game;

std::string textured_spray(int rate, const std::string& texture) {
    return effect_text(fmt::format(
        R"({{"spawn": [{{"type": "rate", "rate": {}}}], "initial": {{"lifetime": 9}},
            "renderers": [{{"type": "billboard", "texture": "{}"}}]}})",
        rate, texture));
}

TEST_F(Reloading, AnExportThatEndsDuringARefreshIsNoError) {
    const Folder folder;
    folder.write("dot.tga", tga_file(1, {{255, 255, 255}}));
    folder.write("effect.json", textured_spray(60, "dot.tga"));
    // The refresh asks for a texture after it has read the effect, and before it reads the file.
    const auto finish_export = [](const char* name, void* user) -> std::uint32_t {
        if (std::string_view{name}.starts_with("staging")) {
            static_cast<const Folder*>(user)->write("effect.json", textured_spray(600, "dot.tga"));
        }
        return 0;
    };
    const EffectRef effect =
        keep(context->load(to_utf8(folder.path()),
                           {.user = const_cast<Folder*>(&folder), .find_texture = finish_export}));
    const InstanceRef instance = effect.play();
    run(1);

    folder.write("effect.json", textured_spray(600, "staging/dot.tga"));
    std::filesystem::last_write_time(folder / "effect.json", {});
    EXPECT_FALSE(effect.refresh());
    EXPECT_TRUE(effect.refresh());
    run(1);
    EXPECT_EQ(instance.info().alive, 660U);
}

TEST_F(Reloading, ReadsAnArchiveAgainAndKeepsItsInstances) {
    using Archive = std::map<std::string, std::string>;
    Archive archive{{"a.json", textured_spray(60, "dot.tga")},
                    {"dot.tga", tga_file(1, {{255, 255, 255}})}};
    const auto read = [](const char* name, mote_bytes* bytes, void* user) {
        const std::string& file = static_cast<Archive*>(user)->at(name);
        *bytes = {file.data(), file.size()};
        return true;
    };
    const EffectRef effect = keep(context->load("a.json", {.read_file = read, .user = &archive}));
    const InstanceRef instance = effect.play();
    run(1);

    archive["a.json"] = textured_spray(600, "dot.tga");
    const std::string picture = std::exchange(archive["dot.tga"], "damaged");
    EXPECT_FALSE(effect.refresh());
    EXPECT_THROW(effect.reload(), Error);
    run(1);
    archive["dot.tga"] = picture;
    effect.reload();
    run(1);
    EXPECT_EQ(instance.info().alive, 720U);
}

} // namespace
} // namespace mote::test
