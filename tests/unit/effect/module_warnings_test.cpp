#include "effect/analysis/capacity.hpp"
#include "effect/analysis/edit_impact.hpp"
#include "effect/analysis/warnings.hpp"
#include "effect/composition/flatten.hpp"
#include "effect/model/asset_references.hpp"
#include "support/particles.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

TEST(ModuleWarnings, CombinationsThatCannotWorkRaiseWarnings) {
    const auto warnings_for = [](std::string_view modules) {
        const Effect effect =
            make_effect(single_particle(modules, "", R"("renderers": [{"type": "billboard"}])"));
        return to_string(to_diagnostics(find_warnings(effect), effect));
    };
    EXPECT_EQ(warnings_for(R"({"type": "flock"}, {"type": "liquid"}, {"type": "kill_crowded"})"),
              "");
    EXPECT_THAT(warnings_for(R"({"type": "flee", "emitter": "wolf"})"),
                HasSubstr(R"(no emitter has the id "wolf")"));
    EXPECT_THAT(warnings_for(R"({"type": "springs"})"), HasSubstr("its shape is of no use"));
    EXPECT_THAT(warnings_for(R"({"type": "grains"}, {"type": "liquid"})"),
                HasSubstr("grains module does nothing"));
    EXPECT_THAT(warnings_for(R"({"type": "drag", "coefficient": {"expression": "density"}})"),
                HasSubstr("never measured"));
    EXPECT_THAT(warnings_for(R"({"type": "walk"})"), HasSubstr("no collider"));
    EXPECT_THAT(warnings_for(R"({"type": "flock", "min_speed": 9})"),
                HasSubstr("above its max speed"));
    EXPECT_THAT(warnings_for(R"({"type": "oriented", "stiffness": 1e6})"),
                HasSubstr("held to 900"));
}

TEST(ModuleWarnings, AGasThatWouldNotShowRaisesAWarning) {
    const auto warnings_for = [](std::string_view modules, std::string_view members) {
        const Effect effect = make_effect(single_particle(modules, "", members));
        return to_string(to_diagnostics(find_warnings(effect), effect));
    };
    const std::string drawn = R"("renderers": [{"type": "gas_volume"}])";
    const std::string fire = R"({"type": "gas"}, {"type": "gas_source"})";
    EXPECT_EQ(warnings_for(fire, drawn), "");
    EXPECT_THAT(warnings_for(fire, R"("renderers": [])"), HasSubstr("nothing draws or follows"));
    EXPECT_THAT(warnings_for(fire, drawn + R"(, "position": [9, 0, 0])"), HasSubstr("far outside"));
    for (const auto& [modules, cause] :
         {std::pair{R"({"type": "gas"}, {"type": "gas_drag"})", "nothing feeds"},
          {R"({"type": "gas_source"})", "finds no gas"},
          {R"({"type": "gas"}, {"type": "gas_source", "temperature": 100})", "hot enough"},
          {R"({"type": "gas", "resolution": 1024}, {"type": "gas_source"})",
           "Lower the resolution"}}) {
        EXPECT_THAT(warnings_for(modules, drawn), HasSubstr(cause));
    }
}

TEST(ModuleWarnings, ACopiedGroupFeedsItsOwnGas) {
    const std::string group = R"({"type": "group", "children": [
        {"modules": [{"type": "gas"}], "renderers": [{"type": "gas_volume"}]},
        {"spawn": [{"type": "rate"}], "modules": [{"type": "gas_source"}]}]})";
    const Effect effect = flatten(make_effect(group + "," + group)).effect;
    EXPECT_THAT(to_string(to_diagnostics(find_warnings(effect), effect)),
                testing::Not(HasSubstr("nothing feeds")));
}

TEST(ModuleWarnings, MaterialKeysThatWouldNotShowRaiseWarnings) {
    const auto warnings_for = [](const std::string& keys) {
        const Effect effect =
            make_effect(single_particle("", "", R"("renderers": [{"type": )" + keys + "}]"));
        return to_string(to_diagnostics(find_warnings(effect), effect));
    };
    EXPECT_EQ(
        warnings_for(
            R"("billboard", "blend": "distort", "refraction": 1, "normal_map": "n.png", "scroll": 1)"),
        "");
    for (const auto& [keys, cause] :
         {std::pair{R"("billboard", "refraction": 1)", "unless blend is distort"},
          {R"("billboard", "scroll": 1)", "unless texture is set"},
          {R"("trail", "span_to": [0, 3, 0])", "unless facing is span"},
          {R"("billboard", "erosion": 0.5, "erosion_source": "noise")",
           "a noise texture, and has none"},
          {R"("mesh", "intersection": 1)", "cannot glow"},
          {R"("billboard", "normal_map": "n.png")", "show a normal map"},
          {R"("ribbon", "cull": "back")", "no back to cull"},
          {R"("billboard", "vertex_offset": [3, 0, 0])", "longer than max_offset"},
          {R"("billboard", "texture": "t.png", "sheet": [2, 2], "frames": 9)", "fewer frames"},
          {R"("billboard", "sort_group": 1, "fresnel": 2)", "a shader of its own"},
          {R"("decal")", "nothing opaque"}}) {
        EXPECT_THAT(warnings_for(keys), HasSubstr(cause)) << keys;
    }
}

TEST(ModuleWarnings, CoincidentTreesAndALateShatterRaiseWarnings) {
    const auto warnings_for = [](const std::string& emitter) {
        const Effect effect = make_effect(emitter);
        return to_string(to_diagnostics(find_warnings(effect), effect));
    };
    constexpr std::string_view drawn = R"("renderers": [{"type": "billboard"}])";
    EXPECT_THAT(warnings_for(particle_burst(2, R"({"type": "tree"})", "", "", drawn)),
                HasSubstr("on one spot"));
    EXPECT_EQ(warnings_for(particle_burst(1, R"({"type": "tree"})", "", "", drawn)), "");
    EXPECT_THAT(warnings_for(particle_burst(1, R"({"type": "fracture"})",
                                            R"({"type": "shatter", "time": 1e6})", "", drawn)),
                HasSubstr("over before it shatters"));
}

TEST(ModuleWarnings, SortGroupsAndDistanceRangesThatCannotWorkRaiseWarnings) {
    const auto warnings_for = [](const std::string& members) {
        const Effect effect = make_effect(single_particle("", "", members));
        return to_string(to_diagnostics(find_warnings(effect), effect));
    };
    const std::string member = R"({"type": "billboard", "sort_group": 1})";
    const std::string four =
        R"("renderers": [)" + member + "," + member + "," + member + "," + member;
    EXPECT_EQ(warnings_for(four + "]"), "");
    EXPECT_THAT(warnings_for(four + "," + member + "]"), HasSubstr("only the first 4 renderers"));
    EXPECT_THAT(
        warnings_for(
            R"("renderers": [{"type": "billboard", "blend": "multiply", "sort_group": 1}])"),
        HasSubstr("cannot be sorted with others"));
    EXPECT_THAT(warnings_for(four + R"(], "scalability": {"min_distance": 9, "max_distance": 5})"),
                HasSubstr("distance range is empty"));
    const Effect prop = make_effect(
        particle_burst(1, R"({"type": "point"})", "", "", R"("scalability": {"max_distance": 5})"));
    EXPECT_THAT(to_string(to_diagnostics(find_warnings(prop), prop)),
                HasSubstr("only burst is lost"));
}

TEST(CapacityPlan, EachSpringMeshSpawnNeedsCapacityForAllItsPoints) {
    const Effect effect =
        make_effect(particle_burst(3, R"({"type": "sheet", "points": [10, 7]})", ""));
    EXPECT_EQ(plan_capacities(effect).at("emitter").capacity, 210U);
    EXPECT_TRUE(needs_replay(make_effect(particle_burst(3, R"({"type": "sheet"})", "")), effect));
    EXPECT_FALSE(needs_replay(effect, effect));

    FileAssets assets{{}};
    EXPECT_THAT(
        to_string(check_assets(
            make_effect(particle_burst(
                1, R"({"type": "mesh_edges", "mesh": "builtin:cube", "most_points": 7})", "")),
            assets)),
        HasSubstr("the mesh has 8 points, and there is room for 7"));
}

} // namespace
} // namespace mote::test
