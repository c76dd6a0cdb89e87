#include "assets/image_file.hpp"
#include "effect/io/effect_file.hpp"
#include "export/export.hpp"
#include "support/gpu.hpp"
#include "support/images.hpp"
#include "support/key_coverage.hpp"
#include "support/scene.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sstream>

namespace mote::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Effect fountain() {
    return load_effect(MOTE_SOURCE_DIR "/presets/fountain.json").value();
}

class Engines : public testing::Test {
protected:
    Folder folder;

    std::string export_warnings(const Effect& effect, const char* target) {
        count_export_keys_of(effect, target);
        const auto done = export_effect(
            {.effect = effect, .target = target, .folder = folder.path(), .overwrite = true},
            &gpu());
        std::string lines;
        for (const ExportWarning& warning :
             done ? done->warnings : throw std::runtime_error{to_string(done.error())}) {
            lines += to_string(warning) + '\n';
        }
        return lines;
    }

    void expect_godot_to_draw(const Effect& effect, double seconds);
    void expect_quarks_to_step(const Effect& effect, double seconds,
                               std::initializer_list<const char*> emitters);
};

/// Returns the left, top, right and bottom of the visible pixels, ignoring the outer 2% on each
/// side.
glm::dvec4 outline_of(const Image& image) {
    std::array<std::vector<int>, 2> positions;
    for (int i = 0; i < std::ssize(image.pixels); ++i) {
        if (const glm::ivec2 at{i % image.size.x, i / image.size.x};
            image[at].r + image[at].g + image[at].b > 0.1F) {
            positions[0].push_back(at.x);
            positions[1].push_back(at.y);
        }
    }
    std::ranges::for_each(positions, std::ranges::sort);
    const std::size_t trimmed = positions[0].size() / 50;
    const std::size_t last = positions[0].size() - 1 - trimmed;
    return {positions[0].at(trimmed), positions[1].at(trimmed), positions[0].at(last),
            positions[1].at(last)};
}

void Engines::expect_godot_to_draw(const Effect& effect, double seconds) {
    export_warnings(effect, "godot3");
    const auto& [from, to, height, fov] = effect.camera;
    const auto outcome = folder.run(
        fmt::format("mv *.tscn scene.tscn && cp '" MOTE_SOURCE_DIR
                    "'/tests/engines/*.g* . && CAMERA='{} {} {} {} {} {} {}' FRAMES={} HOME=$PWD "
                    "timeout 300 '" MOTE_SOURCE_DIR "/scripts/lib/virtual-screen' "
                    "godot3 --audio-driver Dummy --fixed-fps 30 --path . -s draw_scene.gd",
                    from.x, from.y, from.z, to.x, to.y, to.z, fov, std::lround(seconds * 30)));
    const auto image = load_image(folder / "picture.png");
    ASSERT_TRUE(image) << outcome.out << outcome.err;
    const glm::dvec4 theirs = outline_of(*image);
    const glm::dvec4 ours = outline_of(Scene{effect}.play_to(seconds).render_hdr(image->size));
    const glm::dvec2 size{ours.z - ours.x, ours.w - ours.y};
    for (int side = 0; side < 4; ++side) {
        EXPECT_NEAR(theirs[side], ours[side], 0.15 * size[side % 2]) << side;
    }
    EXPECT_NEAR(theirs.z - theirs.x, size.x, 0.15 * size.x);
    EXPECT_NEAR(theirs.w - theirs.y, size.y, 0.15 * size.y);
}

TEST_F(Engines, Godot3DrawsTheFountainWithItsOutline) {
    expect_godot_to_draw(fountain(), 2.5);
}

TEST_F(Engines, Godot3TimesABurstAndPlaysAStandInForItsChildren) {
    Effect effect = make_effect(
        R"({"name": "a\"\n[node/", "spawn": [{"type": "burst", "time": 0.5, "count": 1}], "position": [-2, 1, 0],
        "initial": {"lifetime": 0.5, "velocity": [2, 0, 0], "size": 1}, "renderers": [{"type": "billboard"}],
        "children": [{"spawn": [{"type": "on_death", "count": 200}], "initial": {"speed": 3, "spread": 180, "size": 0.4}, "renderers": [{"type": "billboard"}]}]},
        {"spawn": [{"type": "burst", "time": 1, "count": 20}], "position": [2, 1, 0], "initial": {"velocity": [0, 4, 0], "size": 1}, "renderers": [{"type": "billboard"}]})",
        R"("duration": 2, "loop": false)");
    EXPECT_THAT(export_warnings(effect, "godot3"), HasSubstr("A flipbook can stand in"));
    effect.exports.godot3.stand_in = EngineExport::StandIn::Flipbook;
    expect_godot_to_draw(effect, 1.5);
}

TEST_F(Engines, Godot4AndQuarksGetAStandInOnlyIfItIsAskedFor) {
    Effect effect = make_effect(
        R"({"spawn": [{"type": "burst", "count": 3}], "initial": {"size": 1}, "renderers": [{"type": "ribbon"}], "shape": {"type": "line"}})",
        R"("name": "fx", "duration": 1, "loop": false)");
    effect.exports.flipbook = {.frames = 4, .size = {16, 16}};
    for (const auto& [target, settings, file] :
         {std::tuple{"godot4", &effect.exports.godot4, "fx.tscn"},
          {"quarks", &effect.exports.quarks, "fx.quarks.json"}}) {
        EXPECT_THAT(export_warnings(effect, target), HasSubstr("A flipbook can stand in"));
        const std::size_t without = folder.read(file).size();
        settings->stand_in = EngineExport::StandIn::Flipbook;
        EXPECT_THAT(export_warnings(effect, target), Not(HasSubstr("A flipbook can stand in")));
        EXPECT_GT(folder.read(file).size(), without + 500);
    }
}

struct PointStatistics {
    double count;
    glm::dvec3 centre{0};
    glm::dvec3 spread{0};

    explicit PointStatistics(const std::vector<glm::dvec3>& positions)
        : count(static_cast<double>(positions.size())) {
        std::ranges::for_each(positions,
                              [&](const glm::dvec3& position) { centre += position / count; });
        std::ranges::for_each(positions, [&](const glm::dvec3& position) {
            spread += (position - centre) * (position - centre) / count;
        });
        spread = glm::sqrt(spread);
    }
};

void Engines::expect_quarks_to_step(const Effect& effect, double seconds,
                                    std::initializer_list<const char*> emitters) {
    export_warnings(effect, "quarks");
    const auto outcome = folder.run(fmt::format(
        "node '" MOTE_SOURCE_DIR "/tests/engines/step_quarks.js' *.quarks.json {}", seconds));
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    Scene scene{effect};
    scene.play_to(seconds);
    for (const std::string emitter : emitters) {
        std::vector<glm::dvec3> stepped;
        std::istringstream lines{outcome.out};
        for (std::string line, start = "particle \"" + emitter + '"'; std::getline(lines, line);) {
            if (glm::dvec3 position{0};
                line.starts_with(start) && std::istringstream{line.substr(start.size())} >>
                                               position.x >> position.y >> position.z) {
                stepped.push_back(position);
            }
        }
        std::vector<glm::dvec3> played;
        std::ranges::transform(scene.particles(emitter), std::back_inserter(played),
                               &ParticleRecord::position);
        const PointStatistics theirs{stepped};
        const PointStatistics ours{played};
        EXPECT_NEAR(theirs.count / ours.count, 1, 0.1) << emitter;
        EXPECT_LT(glm::distance(theirs.centre, ours.centre),
                  0.1 * std::max(glm::length(ours.centre), glm::length(ours.spread)))
            << emitter;
        EXPECT_LT(glm::distance(theirs.spread, ours.spread), 0.1 * glm::length(ours.spread))
            << emitter;
    }
}

TEST_F(Engines, QuarksStepsAFountainWithItsCountCentreAndSpread) {
    Effect effect = load_effect(MOTE_SOURCE_DIR "/bench/scenes/fountain_1m.json").value();
    effect.emitters[0].spawn[0]["rate"] = Quantity::constant(5000);
    expect_quarks_to_step(effect, 3, {effect.emitters[0].id.c_str()});
}

TEST_F(Engines, QuarksStepsTheFountainPresetBeforeItsWaterLands) {
    expect_quarks_to_step(fountain(), 1, {"arc_1", "arc_4", "pool"});
}

TEST_F(Engines, QuarksStepsShapesSchedulesDragAndChildren) {
    expect_quarks_to_step(make_effect(R"(
        {"name": "ring", "position": [1, 2, 0], "rotation": [30, 0, 45], "delay": 0.3, "duration": 0.5, "shape": {"type": "torus"},
         "spawn": [{"type": "rate", "rate": 3000}, {"type": "burst", "time": 0.1, "count": 500, "cycles": 2, "interval": 0.2}],
         "initial": {"lifetime": 2, "speed": {"min": 1, "max": 3}}, "modules": [{"type": "wind", "velocity": [3, 0, 0], "coupling": 1, "gusts": 0}], "renderers": [{"type": "billboard"}]},
        {"name": "shell", "spawn": [{"type": "burst", "count": 2}], "initial": {"lifetime": 0.8, "speed": 9},
         "children": [{"name": "stars", "spawn": [{"type": "on_death", "count": 1000}], "initial": {"speed": 4, "spread": 60}, "renderers": [{"type": "billboard"}]},
                      {"name": "tail", "spawn": [{"type": "rate", "rate": 600}], "initial": {"lifetime": 2}, "renderers": [{"type": "billboard"}]}]})"),
                          1.5, {"ring", "stars", "tail"});
}

TEST_F(Engines, QuarksNamesWhatItDrawsDifferently) {
    const std::string warnings = export_warnings(make_effect(R"(
        {"name": "smoke", "spawn": [{"type": "rate"}], "initial": {"lifetime": {"min": 1, "max": 2}}, "modules": [{"type": "spin", "rate": 90}],
         "renderers": [{"type": "billboard", "blend": "alpha", "texture": "builtin:smoke", "frame_rate": 8, "random_start": true, "stretch": 0.1, "softness": 1}],
         "children": [{"name": "tail", "spawn": [{"type": "rate"}], "renderers": [{"type": "billboard", "motion_blur": 0}]}]},
        {"name": "dart", "spawn": [{"type": "rate"}], "modules": [{"type": "spin", "rate": 90}],
         "renderers": [{"type": "billboard", "facing": "velocity", "aspect": 3}]},
        {"name": "leaning", "spawn": [{"type": "rate"}], "renderers": [{"type": "billboard", "facing": "axis", "axis": [1, 1, 0], "motion_blur": 0}]})",
                                                             R"("prewarm": 1)"),
                                                 "quarks");
    for (const char* expected :
         {"the effect: approximated: it is too dark unless",
          R"("smoke", billboard: approximated: it is not sorted by depth)",
          R"("smoke", billboard: approximated: its frame_rate)",
          R"("smoke", billboard: dropped: its random_start)",
          R"("smoke", billboard: dropped: its stretch)",
          R"("smoke", billboard: dropped: its motion_blur)",
          R"("smoke", billboard: dropped: its softness)", R"("smoke": dropped: its prewarm)",
          R"("tail": approximated: it spawns in the wrong places unless)",
          R"("tail": approximated: its shape turns)",
          R"("tail": approximated: it spawns for as long as)",
          R"("dart", billboard: approximated: its motion_blur grows)",
          R"("dart", billboard: approximated: sprites that face along their velocity keep)",
          R"("leaning", billboard: dropped: its facing, axis)"}) {
        EXPECT_THAT(warnings, HasSubstr(expected));
    }
}

TEST_F(Engines, NoModuleIsLostSilently) {
    // Every engine supports these modules unchanged. Any other module must raise a warning.
    const std::set<std::string> supported{
        "burst", "rate", "every_step",     "point",           "gravity",
        "push",  "spin", "size_over_life", "color_over_life", "start_rotation"};
    Effect effect;
    for (const ModuleTypePtr& type : module_catalogue()) {
        if (!type->needs_parent() && (type->stage == Stage::Spawn || type->stage >= Stage::Force) &&
            !supported.contains(type->id)) {
            Emitter& emitter =
                effect.emitters.emplace_back(Emitter{.name = type->id,
                                                     .spawn = {Module{module_ids::burst}},
                                                     .renderers = {Module{module_ids::billboard}}});
            (type->stage == Stage::Spawn      ? emitter.spawn
             : type->stage == Stage::Renderer ? emitter.renderers
                                              : emitter.modules)
                .emplace_back(type);
        }
    }
    effect.emitters.push_back(
        make_effect(
            R"({"name": "keys", "spawn": [{"type": "rate"}], "modules": [{"type": "start_rotation", "angle": 30, "randomize": true}],
                "renderers": [{"type": "billboard", "dissolve": 0.5, "pivot": [0, 1]}]})")
            .emitters[0]);
    assign_missing_ids(effect);
    const std::string warnings = export_warnings(effect, "godot3");
    for (const Emitter& emitter : std::span{effect.emitters}.first(effect.emitters.size() - 1)) {
        EXPECT_THAT(warnings, ::testing::ContainsRegex(
                                  fmt::format("\"{0}\"( \"[a-z_]+\")*, {1}: ", emitter.name,
                                              emitter.name == "wind" ? "drag" : emitter.name)));
    }
    EXPECT_THAT(warnings, HasSubstr("emitter \"keys\", billboard: dropped: its pivot, dissolve\n"));
    EXPECT_THAT(warnings, HasSubstr("emitter \"keys\", start_rotation: dropped: its randomize\n"));
    EXPECT_THAT(folder.read("untitled.tscn.txt"), HasSubstr(warnings));
}

TEST_F(Engines, NoStateKeyframeBoneOrSoundIsLostSilently) {
    const Effect effect = make_effect(
        R"({"state": "a", "bone": "head", "spawn": [{"type": "rate", "rate": {"keyframes": [[0, 1], [1, 9]]}}], "renderers": [{"type": "billboard"}]})",
        R"("states": [{"name": "a"}], "sounds": [{"name": "b"}])");
    for (const char* target : {"godot3", "quarks"}) {
        EXPECT_THAT(export_warnings(effect, target),
                    testing::AllOf(HasSubstr("state"), HasSubstr("keyframe"),
                                   HasSubstr("first pose"), HasSubstr("sound")))
            << target;
    }
    // Godot 4 plays the clip and the keyframes, as tests/godot shows.
    EXPECT_THAT(export_warnings(effect, "godot4"),
                testing::AllOf(HasSubstr("state"), HasSubstr("sound")));
}

} // namespace
} // namespace mote::test
