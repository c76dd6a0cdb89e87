#include "effect/io/effect_file.hpp"
#include "godot/godot_project.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

struct VatCase {
    std::string name;
    Effect effect;
    double seconds;
};

VatCase vat_feature(const char* name, std::string_view renderer, std::string_view modules = "") {
    const std::string emitter = fmt::format(
        R"({{"spawn": [{{"type": "rate", "rate": 6}}], "position": [-3, 0, 0],
        "initial": {{"lifetime": 1.2, "velocity": [5, 4, 0], "speed": 0.5, "size": 0.8, "color": [0.9, 0.4, 0.1, 0.8]}},
        "modules": [{{"type": "gravity", "acceleration": [0, -6, 0]}}{}], "renderers": [{}]}})",
        modules, renderer);
    return {name, make_effect(emitter, R"("camera": {"position": [0, 4, 7], "target": [0, 1, 0]})"),
            1.55};
}

VatCase vat_preset(const std::string& name, double seconds) {
    return {name, load_effect(MOTE_SOURCE_DIR "/presets/" + name + ".json").value(), seconds};
}

TEST(VatInGodot, DrawsParticlesClothAndFractureAsMoteDoesBetweenTwoFrames) {
    const char* spin = R"(, {"type": "spin", "angle": 20, "rate": 400})";
    const char* tumble = R"(, {"type": "tumble", "rate": [90, 200, 0]})";
    std::vector<VatCase> cases{
        vat_preset("fountain", 1.55),
        vat_preset("flag", 0.55),
        vat_preset("shatter", 1.55),
        vat_feature(
            "spun",
            R"({"type": "billboard", "profile": "square", "aspect": 0.3, "pivot": [0.4, 0]})",
            spin),
        vat_feature(
            "streaked",
            R"({"type": "billboard", "facing": "velocity", "aspect": 0.4, "stretch": 0.1, "motion_blur": 4})"),
        vat_feature(
            "flat",
            R"({"type": "billboard", "facing": "flat", "texture": "builtin:ring", "blend": "premultiplied"})"),
        vat_feature("oriented",
                    R"({"type": "billboard", "facing": "orientation", "blend": "multiply"})",
                    tumble),
        vat_feature(
            "flipbook",
            R"({"type": "billboard", "texture": "builtin:smoke", "blend": "alpha", "lit": 1})"),
        vat_feature("meshes", R"({"type": "mesh", "mesh": "builtin:cube", "scale": [1, 0.4, 0.7]})",
                    tumble),
        vat_feature(
            "mapped",
            R"({"type": "billboard", "texture": "builtin:smoke", "texture_alpha": "brightness",
            "gradient_map": {"gradient": [[0, [0, 0, 9, 1]], [1, [0, 3, 0, 0.5]]]}})"),
        {"torn",
         make_effect(R"({"spawn": [{"type": "burst", "count": 1}], "rotation": [90, 0, 0],
            "shape": {"type": "sheet", "size": [20, 20], "points": [10, 10], "pins": "corners"}, "initial": {"lifetime": 9, "speed": 0},
            "modules": [{"type": "drag", "coefficient": 6}, {"type": "springs", "stretch": 1e-5, "shear": 1e-5, "tear": 0.3,
                         "pin_offset": {"expression": "[position.x * time, 0, 0]"}}], "renderers": [{"type": "fabric"}]})",
                     R"("camera": {"position": [0, 0, 50], "target": [0, 0, 0]})"),
         1.55}};

    GodotProject project;
    const auto scene_of = [](const VatCase& one) {
        return fmt::format("{0}/{0}_vat.tscn", one.name);
    };
    for (VatCase& one : cases) {
        // Godot's scene here has no shadows.
        for_each_module_in(one.effect, [](Module& module) {
            if (module.type->has(group_ids::surface)) {
                module["shadow"] = Unset{};
            }
        });
        one.effect.exports.vat = {.start = one.seconds - 0.25, .length = 0.4};
        project.add(one.effect, "vat", one.name);
        project.add_shot(scene_of(one), one.effect, 0.25);
    }
    project.draw_shots();
    for (const VatCase& one : cases) {
        Scene scene{one.effect};
        const Image expected = expected_shot(scene, one.seconds);
        const Image drawn = project.shot(scene_of(one));
        save_comparison("vat_" + one.name, expected, drawn);
        const double difference = Footprint{expected, 4}.difference_from({drawn, 4});
        fmt::print("{} differs by {:.1f}%\n", one.name, 100 * difference);
        EXPECT_LT(difference, 0.08) << one.name;
    }
}

} // namespace
} // namespace mote::test
