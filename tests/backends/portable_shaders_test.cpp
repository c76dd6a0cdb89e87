#include "assets/import/file_assets.hpp"
#include "backends/bundles.hpp"
#include "backends/strict_backend.hpp"
#include "callbacks/baked_programs.hpp"
#include "effect/analysis/activity.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/model/asset_references.hpp"
#include "runtime/program_list.hpp"
#include "spirv/compile.hpp"
#include "spirv/reflection.hpp"
#include "support/random_effects.hpp"
#include "viewer/viewer.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <spirv-tools/libspirv.hpp>
#include <spirv_cross/spirv_hlsl.hpp>
#include <spirv_cross/spirv_msl.hpp>

namespace mote::test {
namespace {

using testing::HasSubstr;

void expect_valid_hlsl_and_msl(const std::vector<std::uint32_t>& words) {
    spvtools::SpirvTools tools{SPV_ENV_VULKAN_1_0};
    tools.SetMessageConsumer([](auto /*level*/, auto /*file*/, auto /*position*/,
                                const char* message) { ADD_FAILURE() << message; });
    EXPECT_TRUE(tools.Validate(words));

    // Each throws if it meets something that its language lacks.
    spirv_cross::CompilerHLSL hlsl{words};
    spirv_cross::CompilerHLSL::Options hlsl_options;
    hlsl_options.shader_model = 51;
    hlsl.set_hlsl_options(hlsl_options);
    hlsl.remap_num_workgroups_builtin();
    EXPECT_THAT(hlsl.compile(), HasSubstr(" main("));
    spirv_cross::CompilerMSL msl{words};
    spirv_cross::CompilerMSL::Options msl_options;
    msl_options.set_msl_version(2, 1);
    msl.set_msl_options(msl_options);
    EXPECT_THAT(msl.compile(), HasSubstr(" main0("));
}

/// Plays one instance and then a crowd, at two quality levels, with and without depth.
void expect_to_play_within_webgpu_rules(const std::string& bundle) {
    StrictBackend backend;
    const Context context{backend.table};
    const EffectRef effect = context.load(bundle, {.allow_modules = true});
    mote_view view = view_of_origin({StrictBackend::game_color, 0, 0, 256, 256});
    const std::uint64_t programs_at_load = context.statistics().compiled_programs;
    const std::size_t draws_at_load = backend.draws;
    for (const int instances : {1, effect.info().peak_particles < 10000 ? 40 : 0}) {
        for (int added = 0; added < instances; ++added) {
            effect.play().seek(0);
        }
        for (const std::uint32_t depth : {0U, StrictBackend::game_depth}) {
            view.depth_texture = depth;
            context.update(1.0 / 60);
            context.draw(view);
        }
        context.set_quality(MOTE_QUALITY_LOW);
    }
    context.post_process(view.target, view.target);
    EXPECT_GT(backend.draws, draws_at_load);
    EXPECT_EQ(context.statistics().compiled_programs, programs_at_load);
}

std::vector<std::string> preset_names() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator{MOTE_SOURCE_DIR "/presets"}) {
        if (file.path().extension() == ".json") {
            names.push_back(file.path().stem().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

class PresetBundle : public testing::TestWithParam<std::string> {};

TEST_P(PresetBundle, HasEveryProgramWithinWebGpuLimitsAndTranslatesToHlslAndMsl) {
    static std::set<std::vector<std::uint32_t>> translated;
    const Folder folder;
    const std::filesystem::path presets = MOTE_SOURCE_DIR "/presets";
    const std::string bundle = export_bundle(
        folder, load_effect(presets / (GetParam() + ".json")).value(), "bundle", presets);
    expect_to_play_within_webgpu_rules(bundle);

    const auto programs =
        callbacks::read_baked_programs(folder.read("bundle/shaders.motespirv")).value();
    EXPECT_GT(programs.by_hash.size(), 20U);
    for (const auto& [hash, program] : programs.by_hash) {
        for (const std::vector<std::uint32_t>& words : program->shaders) {
            if (translated.insert(words).second) {
                expect_valid_hlsl_and_msl(words);
            }
        }
    }
}

TEST_P(PresetBundle, APageHasEveryProgramThatPlayingAndScrubbingUse) {
    const Folder folder;
    const std::filesystem::path presets = MOTE_SOURCE_DIR "/presets";
    Effect effect = load_effect(presets / (GetParam() + ".json")).value();
    effect.exports.bundle.spirv = false;
    // The bundle supplies any fractured pieces, and the effect keeps its scene and its track.
    const EffectSource source{
        .files = std::filesystem::path{export_bundle(folder, effect, "bundle", presets)},
        .text = to_json(effect)};
    const auto listed = list_viewer_programs(source).value();
    const auto used = programs_used_by([&](std::unique_ptr<gpu::Device> device) {
        return Viewer::create(std::move(device), source).map([&](const auto& viewer) {
            for (const double seconds : {0.0, preview_duration(effect), 0.7}) {
                viewer->seek(seconds);
                EXPECT_TRUE(viewer->step(100000));
                viewer->draw(effect.camera, {gpu::HostTargetHandle{1}, {0, 0}, {1920, 1080}});
            }
        });
    });
    for (const ProgramSource& program : used.value()) {
        EXPECT_TRUE(listed.contains(program)) << label_of(program);
    }
}

INSTANTIATE_TEST_SUITE_P(Presets, PresetBundle, testing::ValuesIn(preset_names()),
                         [](const auto& one) { return one.param; });

TEST(PortableShaders, AChildWithEveryKindOfInputFitsEightStorageBuffers) {
    const Folder folder;
    expect_to_play_within_webgpu_rules(export_bundle(folder, make_effect(R"(
        {"spawn": [{"type": "burst"}], "renderers": [{"type": "billboard"}],
         "children": [{"spawn": [{"type": "trigger", "name": "go"}, {"type": "rate"}], "space": "local",
                       "shape": {"type": "mesh_surface", "mesh": "builtin:shard"},
                       "modules": [{"type": "density", "births_below": 10}],
                       "renderers": [{"type": "mesh", "mesh": "builtin:shard", "lit": 1, "shadow": 1}, {"type": "light"}]}]})")));
}

TEST(PortableShaders, WithStatesAChildFitsUnlessItSpawnsByBothTriggerAndDensity) {
    const auto bundle_with = [](const Folder& folder, const std::string& spawner,
                                const std::string& module) {
        return export_bundle(
            folder,
            make_effect(
                R"(
        {"spawn": [{"type": "burst"}], "state": "a", "bone": "head", "renderers": [{"type": "billboard"}],
         "children": [{"spawn": [{"type": ")" +
                    spawner + R"("}], "space": "local", "bone": "hips", "capacity": 1000,
                       "shape": {"type": "character_surface", "use_colors": true, "dissolve_amount": {"keyframes": [[0, 0], [1, 1]]}},
                       "modules": [{"type": )" +
                    module + R"(}, {"type": "kill_on_stop"}, {"type": "event"},
                                   {"type": "mesh_collider", "mesh": "builtin:shard", "bone": "sword"}],
                       "renderers": [{"type": "character", "lit": 1, "shadow": 1}, {"type": "light"}]}]})",
                R"("states": [{"name": "a", "trigger": "go"}], "sounds": [{"trigger": "go"}])"));
    };
    const std::string density = R"("density", "births_below": 10)";
    expect_to_play_within_webgpu_rules(bundle_with(Folder{}, "trigger", R"("drag")"));
    expect_to_play_within_webgpu_rules(bundle_with(Folder{}, "rate", density));
    EXPECT_THAT([&] { bundle_with(Folder{}, "trigger", density); },
                testing::ThrowsMessage<std::exception>(
                    HasSubstr("maxStorageBuffersPerShaderStage is 8, and it needs 9")));
}

TEST(PortableShaders, AReleasedBundleWithAModuleFileExportsAgainAndPlays) {
    const Folder folder;
    const std::filesystem::path released = MOTE_SOURCE_DIR "/tests/frozen/1/bundle";
    expect_to_play_within_webgpu_rules(
        export_bundle(folder, load_effect(released / "effect.json").value(), "bundle", released));
}

TEST(PortableShaders, RandomEffectsFitToo) {
    const char* asked = std::getenv("MOTE_RANDOM_EFFECTS");
    for (std::uint32_t seed = 0,
                       left = asked != nullptr ? static_cast<std::uint32_t>(std::stoul(asked)) : 2;
         left > 0; ++seed) {
        SCOPED_TRACE(seed);
        const Effect effect = random_effect(seed);
        if (FileAssets assets{{}}; check_assets(effect, assets).empty()) {
            const Folder folder;
            expect_to_play_within_webgpu_rules(export_bundle(folder, effect));
            --left;
        }
    }
}

TEST(PortableShaders, EachExceededLimitIsNamed) {
    std::string buffers;
    std::string sum;
    for (int index = 0; index < 9; ++index) {
        buffers += fmt::format("layout(std430) buffer B{0} {{ uint b{0}; }};\n", index);
        sum += fmt::format(" + b{}", index);
    }
    const auto program = spirv::compile(
        {{"large.comp",
          "#version 450 core\nlayout(local_size_x = 257) in;\nshared uvec2 pairs[2049];\n" +
              buffers + "void main() { pairs[b1].x = b2; b0 = pairs[b3].x" + sum + "; }"}});
    EXPECT_THAT(spirv::exceeded_limits(*program),
                testing::ElementsAre("maxStorageBuffersPerShaderStage is 8, and it needs 9",
                                     "maxComputeWorkgroupStorageSize is 16384, and it needs 16400",
                                     "maxComputeInvocationsPerWorkgroup is 256, and it needs 257"));
}

} // namespace
} // namespace mote::test
