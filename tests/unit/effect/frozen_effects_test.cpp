// tests/frozen holds what format version 1 saved. Never change those files: add others beside them.
#include "assets/asset_cache.hpp"
#include "core/files.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/model/asset_references.hpp"
#include "effect/model/limits.hpp"
#include "support/effects.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <set>

namespace mote::test {
namespace {

std::filesystem::path frozen(std::string_view name) {
    return std::filesystem::path{MOTE_SOURCE_DIR} / "tests/frozen/1" / name;
}

nlohmann::json document_in(const std::filesystem::path& file) {
    return nlohmann::json::parse(read_file(file, limits::file_bytes).value());
}

/// Later versions may add keys.
void expect_all_kept(nlohmann::json old, const Result<Effect>& opened) {
    ASSERT_TRUE(opened) << to_string(opened.error());
    old["version"] = format_version;
    for (const nlohmann::json& change :
         nlohmann::json::diff(old, nlohmann::json::parse(to_json(*opened)))) {
        EXPECT_EQ(change["op"], "add") << change;
    }
}

TEST(Frozen, EffectsWithEveryModuleOpenWhole) {
    std::set<std::string> types;
    for (const auto& file : std::filesystem::directory_iterator{frozen("effects")}) {
        const Result<Effect> effect = load_effect(file.path());
        expect_all_kept(document_in(file.path()), effect);
        for_each_module_in(effect.value(),
                           [&](const Module& module) { types.insert(module.type->id); });
    }
    EXPECT_EQ(types.size(), module_catalogue().size())
        << "freeze an effect that has the new module";
}

TEST(Frozen, OmittedKeysKeepTheirDefaults) {
    expect_all_kept(document_in(frozen("effects/defaults.json")),
                    load_effect(frozen("left_out.json")));
}

TEST(Frozen, ABundleOpensWholeWithoutImporters) {
    const Result<Effect> effect = load_effect(frozen("bundle/effect.json"));
    expect_all_kept(document_in(frozen("bundle/effect.json")), effect);
    AssetCache assets{frozen("bundle")};
    EXPECT_EQ(to_string(check_assets(effect.value(), assets)), "");
    EXPECT_EQ(assets.model("assets/wedge.motemesh").value().size(), 4U * 3);
    EXPECT_EQ(assets.field("assets/breeze.motefield").value().vectors.at(1), glm::vec3(4, 6, 5));
    EXPECT_EQ(assets.frames("assets/puff/####.png", Alpha::Straight).value()->size(), 2U);
    EXPECT_EQ(assets.load_pieces("assets/wedge.motemesh", {3, 1, 0, {0, 0, 1}}).value().size(), 3U);
}

} // namespace
} // namespace mote::test
