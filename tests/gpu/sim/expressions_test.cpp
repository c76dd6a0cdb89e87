#include "editor/app/workspace.hpp"
#include "support/gpu.hpp"
#include "support/statistics.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <numbers>

namespace mote::test {
namespace {

using P = const ParticleRecord&;
using std::numbers::pi;
using testing::HasSubstr;

TEST(Expressions, EveryOperatorAndPlainFunctionGivesItsValue) {
    const std::vector<std::pair<const char*, glm::dvec3>> cases{
        {"[1 + 2 * 3 - 4 / 8, -2 ^ 2, 2 ^ 3 ^ 2 / 100]", {6.5, -4, 5.12}},
        {"[atan(0, 0), smoothstep(1, 1, 1), 0 ^ 2]", {0, 1, 0}},
        {"[(-2) ^ 3, -1 % 3, pow(-3, 2)]", {-8, 2, 9}},
        {"[1 < 2 && !(2 <= 1) ? 5 : 6, 1 > 2 || 1 >= 2 ? 5 : 6, [1, 1] == 1 && 1 != 2 ? 5 : 6]",
         {5, 6, 5}},
        {"[sin(1), cos(100), tan(0.5)]", {std::sin(1), std::cos(100), std::tan(0.5)}},
        {"[asin(0.5), acos(0.5), atan(1, -1)] + [radians(90), degrees(0.1), pi]",
         {pi / 6 + pi / 2, pi / 3 + 18 / pi, 1.75 * pi}},
        {"abs([-1, 2, 0]) * sign(-3) + floor(1.7) + ceil([0.2, 1, -0.5]) + round(2.6) + "
         "fract(-0.25)",
         {4.75, 3.75, 4.75}},
        {"[sqrt(9), exp(1), log(2)] + min([1, 5, 2], 3) + max(-1, 0.5)",
         {4.5, std::exp(1) + 3.5, std::log(2) + 2.5}},
        {"clamp([-1, 0.5, 7], 0, 2) + mix(0, [4, 8, 12], 0.25) + step(1, [0, 1, 2]) + "
         "smoothstep(2, 0, 1.5)",
         {1.15625, 3.65625, 6.15625}},
        {"[length(vec2(3, 4)), distance([1, 1, 1], 2), dot([1, 2, 3], [4, 5, 6])]",
         {5, std::sqrt(3), 32}},
        {"cross([1, 0, 0], [0, 1, 0]) + normalize(vec3(0, 3, 4)).zyx + hsv(240, 1, 2) + vec4([1, "
         "2, 3], 4).wxx",
         {4.8, 1.6, 4}}};
    for (const auto& [text, expected] : cases) {
        Scene scene{
            single_particle("", fmt::format(R"("velocity": {{"expression": "{}"}})", text))};
        EXPECT_LT(distance_between(scene.play_to(0.02).only_particle().velocity, expected), 1e-3)
            << text;
    }
}

TEST(Expressions, CanReadParticleAttributesAndTime) {
    Scene scene{single_particle(
        R"({"type": "color_over_life", "color": {"expression": "[age, life, lifetime, mass] / color"}},
        {"type": "size_over_life", "scale": {"expression": "(time + 10 * schedule + position.y + speed + velocity.y + id) / size"}})",
        R"("speed": 3, "mass": 7, "color": [2, 2, 2, 2])", R"("delay": 0.5)")};
    const ParticleRecord p = scene.play_to(2).only_particle();
    EXPECT_LT(glm::distance(p.color, {1.5, 0.015, 100, 7}), 1e-4);
    EXPECT_NEAR(p.size, 2 + 4 + 4.5 + 3 + 3, 1e-3);
}

TEST(Expressions, RandomnessIsUniformIndependentAndKeptWhileNoiseIsSmooth) {
    const Particles cloud = sample_spawns(
        R"x("shape": {"type": "line", "from": 0, "to": [200, 0, 0]}, "initial": {"size": {"expression": "random()"},
        "velocity": {"expression": "[noise(position.x), (noise(position + [0.01, 0, 0]) - noise(position)) / 0.01, length(curl(position, 0))]"},
        "color": {"expression": "[random(2, 4), random() * random(), flicker()]"}})x");
    EXPECT_TRUE(is_uniform(cloud, [](P p) { return p.size; }));
    EXPECT_TRUE(is_uniform(cloud, [](P p) { return p.color.r / 2 - 1; }));
    EXPECT_TRUE(is_uniform(cloud, [](P p) { return p.color.b; }));
    EXPECT_NEAR(mean_of(cloud, [](P p) { return p.color.g; }), 0.25, 0.006);
    EXPECT_GT(mean_of(cloud, [](P p) { return std::abs(p.velocity.x); }), 0.2);
    EXPECT_EQ(
        mean_of(cloud,
                [](P p) { return std::abs(p.velocity.x) > 1 || std::abs(p.velocity.y) > 3.01; }),
        0);
    EXPECT_NEAR(mean_of(cloud, [](P p) { return p.velocity.z; }), 0.9, 0.3);

    Scene scene{single_particle(
        R"x({"type": "color_over_life", "color": {"expression": "[random(), flicker(), 0]"}})x")};
    const glm::vec4 first = scene.play_to(0.1).only_particle().color;
    EXPECT_EQ(scene.play_to(0.2).only_particle().color.r, first.r);
    EXPECT_NE(scene.only_particle().color.g, first.g);
}

TEST(Parameters, ChangeForTheEffectOrOneInstanceWithoutCompiling) {
    Scene scene{
        single_particle(R"({"type": "current", "velocity": {"expression": "way * pace * 2"}})"),
        R"("parameters": {"pace": {"value": 1, "max": 5}, "way": [1, 0, 0]})"};
    const InstanceId other = scene.simulation().add_instance();
    scene.simulation().advance(0.5);
    EXPECT_EQ(scene.only_particle().velocity.x, 2);
    const std::size_t programs = gpu().programs().size();

    scene.effect.parameters.at("pace").value = glm::dvec4{3};
    scene.effect.emitters[0].modules[0]["velocity"] = Quantity::computed("way*pace*10");
    scene.apply();
    scene.simulation().set_parameter(other, "pace", glm::dvec4{9});
    scene.simulation().advance(0.5);
    EXPECT_EQ(scene.only_particle().velocity.x, 30);
    EXPECT_EQ(scene.particles("", other).at(0).velocity.x, 50) << "it is held to its maximum";
    EXPECT_EQ(gpu().programs().size(), programs);
}

TEST(InvalidParticles, AreRemovedCountedAndNeverDrawn) {
    for (
        const char* invalid_keys :
        {R"x("modules": [{"type": "gravity", "acceleration": {"expression": "1 / (id % 4)"}}, {"type": "box_collider"}])x",
         R"x("initial": {"lifetime": {"expression": "1 + (id % 4 - 0.5) ^ 0.5"}})x",
         R"x("modules": [{"type": "color_over_life", "color": {"expression": "age > 0.05 ? -log(id % 4 / 4) : 1"}}])x"}) {
        Scene scene{fmt::format(
            R"({{"name": "a", "position": [0, 1.5, 0], "spawn": [{{"type": "burst", "count": 1000}}], "renderers": [{{"type": "billboard"}}], {},
            "children": [{{"name": "ghost", "spawn": [{{"type": "on_death"}}]}}]}})",
            invalid_keys)};
        const double radiance = total_radiance(scene.play_to(0.1).render_hdr({64, 64})).r;
        EXPECT_TRUE(radiance > 0 && radiance < 1e4) << invalid_keys;
        EXPECT_EQ(scene.slice().invalid, 250U) << invalid_keys;
        EXPECT_EQ(scene.slice().alive, 750U) << invalid_keys;
        EXPECT_EQ(scene.particles().size(), 750U) << invalid_keys;
        EXPECT_EQ(scene.slice("ghost").next_birth, 0U) << invalid_keys;
    }
}

std::string lift_module(std::string_view parameter, std::string_view acceleration) {
    return fmt::format(
        R"(/* {{"id": "lift", "stage": "force", "description": "Hébé", "parameters": [{}
    {{"name": "strength", "type": "number", "default": 1, "range": [0, 9], "description": ""}}]}} */
#include "lib/noise.glsl"
// Déjà vu.
Force apply(Parameters self, Particle p) {{
    return accelerate({});
}})",
        parameter, acceleration);
}

const std::string lifted = single_particle(
    R"({"type": "lift", "strength": {"expression": "2 + 2"}, "volume": "sphere", "volume_size": 99})");
constexpr const char* with_lift = R"("module_files": ["lift.glsl"])";

TEST(ModuleFiles, RunLikeBuiltInOnesButOnlyWithConsent) {
    const Folder folder;
    folder.write("lift.glsl", lift_module("", "UP * self.strength"));
    Scene scene{folder, lifted, with_lift};
    EXPECT_NEAR(scene.play_to(1).only_particle().position.y, 2, 1e-4);

    FileAssets assets{folder.path()};
    const auto refused = Player::create(gpu(), scene.effect, assets);
    ASSERT_FALSE(refused);
    EXPECT_THAT(to_string(refused.error()), HasSubstr("--allow-modules"));
}

TEST(ModuleFiles, TheEditorAsksOnceReloadsOnChangeAndKeepsTheLastGoodProgram) {
    const Folder folder;
    setenv("XDG_CONFIG_HOME", (folder / "settings").c_str(), 1);
    folder.write("lift.glsl", lift_module("", "UP * self.strength"));
    folder.write("a.json", effect_text(lifted, with_lift));
    editor::Preferences preferences;
    editor::Notice notice;
    const auto open = [&] {
        return editor::Workspace{
            gpu(), preferences, notice, editor::Document::open(folder / "a.json").value(), {}};
    };
    editor::Workspace workspace = open();

    const auto frame = [&] {
        workspace.poll_files();
        workspace.commit(false);
        workspace.preview.advance(0.1, 10);
    };
    frame();
    EXPECT_TRUE(workspace.needs_consent());
    EXPECT_EQ(workspace.preview.transport.seconds(), 0);
    workspace.trust_module_files();
    frame();
    EXPECT_NEAR(workspace.preview.transport.seconds(), 0.1, 1e-9);
    EXPECT_FALSE(open().needs_consent());

    folder.write("lift.glsl", lift_module("", "UP * self.strenght"));
    frame();
    EXPECT_THAT(to_string(workspace.file_problems), HasSubstr("lift.glsl: line 6: "));
    EXPECT_NEAR(workspace.preview.transport.seconds(), 0.2, 1e-9) << "it plays on";
    EXPECT_TRUE(open().needs_consent()) << "trust goes with the code";

    folder.write(
        "lift.glsl",
        lift_module(
            R"({"name": "way", "type": "vector3", "default": 1, "range": [-1, 1], "description": ""},)",
            "self.way"));
    frame();
    EXPECT_EQ(to_string(workspace.file_problems), "");
    const Module& lift = workspace.document.effect().emitters[0].modules[0];
    EXPECT_TRUE(lift["way"] == Value{Quantity::constant(1)});
    EXPECT_TRUE(lift["strength"] == Value{Quantity::computed("2 + 2")});
    EXPECT_FALSE(workspace.document.modified());
    EXPECT_NEAR(workspace.preview.transport.seconds(), 0.3, 1e-9);
}

} // namespace
} // namespace mote::test
