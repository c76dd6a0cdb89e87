#include "assets/baked_file.hpp"
#include "backends/bundles.hpp"
#include "backends/strict_backend.hpp"
#include "callbacks/baked_programs.hpp"

#include <gmock/gmock.h>
#include <zlib.h>

namespace mote::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class CallbackTable : public testing::Test {
protected:
    void play(const Context& context, const mote_effect_desc& desc = {}) const {
        context.load(bundle, desc).play();
        context.update(0.1);
        context.draw(view);
    }

    std::string load_error(const std::string& path, const mote_effect_desc& desc = {}) const {
        const Error error =
            error_of([&] { static_cast<void>(Context{backend.table}.load(path, desc)); });
        EXPECT_EQ(error.result, MOTE_ERROR_EFFECT);
        return error.what();
    }

    /// Replaces the bundle's shaders with a well-formed file of other contents.
    void write_shaders(const std::vector<std::uint8_t>& cbor) const {
        const auto size = static_cast<std::uint32_t>(cbor.size());
        uLong length = compressBound(size);
        std::string packed(length, '\0');
        compress(reinterpret_cast<Bytef*>(packed.data()), &length, cbor.data(), size);
        folder.write(shaders, with_baked_header(
                                  callbacks::baked_programs_magic,
                                  std::string{reinterpret_cast<const char*>(&size), sizeof size} +
                                      packed.substr(0, length)));
    }

    static constexpr std::string_view shaders = "bundle/shaders.motespirv";
    Folder folder;
    Effect effect = make_effect(falling_square, no_loop);
    std::string bundle = export_bundle(folder, effect);
    StrictBackend backend;
    mote_view view = view_of_origin({StrictBackend::game_color, 0, 0, 64, 64});
};

TEST_F(CallbackTable, MissingCallbacksAreNamed) {
    backend.table.draw = nullptr;
    backend.table.end_read = nullptr;
    EXPECT_THAT(error_of([&] { const Context context{backend.table}; }).what(),
                HasSubstr("the backend lacks draw, end_read"));
}

TEST_F(CallbackTable, EveryRefusedCreationIsAnErrorAndLeaksNothing) {
    int allowed = 0;
    for (bool refused = true; refused; ++allowed) {
        StrictBackend own;
        own.creations_left = allowed;
        const Error error = error_of([&] { play(Context{own.table}); });
        refused = own.creations_left < 0;
        ASSERT_EQ(error.result != MOTE_OK, refused) << allowed;
        EXPECT_THAT(error.what(), HasSubstr(refused ? "the test says so" : ""));
    }
    EXPECT_GT(allowed, 50);
}

TEST_F(CallbackTable, ALostDeviceFailsEveryCallThatUsesIt) {
    const Context context{backend.table};
    play(context);
    backend.is_lost = true;
    EXPECT_EQ(mote_update(context.get(), 0.1), MOTE_ERROR_DEVICE_LOST);
    EXPECT_EQ(mote_draw(context.get(), &view), MOTE_ERROR_DEVICE_LOST);
    EXPECT_EQ(error_of([&] { play(context); }).result, MOTE_ERROR_DEVICE_LOST);
    EXPECT_THAT(mote_last_error(context.get()), HasSubstr("the device is lost: the test says so"));
}

TEST_F(CallbackTable, BindingsSayWhichTexturesAreFiltered) {
    const auto programs = callbacks::read_baked_programs(folder.read(shaders)).value();
    std::map<std::string, std::set<bool>> filtered;
    for (const auto& [hash, program] : programs.by_hash) {
        for (const auto& binding : program->bindings) {
            filtered[binding.name].insert(binding.filtered);
        }
    }
    EXPECT_EQ(filtered["frames"], std::set{true});
    EXPECT_EQ(filtered["bloom"], std::set{true});
    EXPECT_EQ(filtered["scene_depth"], std::set{false});
}

TEST_F(CallbackTable, ColourAndDepthCannotBeMistakenForEachOther) {
    const Context context{backend.table};
    view.depth_texture = StrictBackend::game_color;
    EXPECT_THAT(error_of([&] { context.draw(view); }).what(), HasSubstr("is the target's colour"));
    view.target.framebuffer = StrictBackend::game_depth;
    EXPECT_THAT(error_of([&] { context.draw(view); }).what(), HasSubstr("not a colour texture"));
}

TEST_F(CallbackTable, AnEffectThatIsTooLargeIsRefusedWithItsEmitterAndTheLimit) {
    effect.emitters.front().capacity = 5'000'000;
    EXPECT_THAT(load_error(export_bundle(folder, effect, "large")),
                AllOf(HasSubstr("emitter \"square\""), HasSubstr("allows 128 MiB")));
}

TEST_F(CallbackTable, AnEffectWithoutShadersSaysHowToGetThem) {
    EXPECT_THAT(load_error(MOTE_SOURCE_DIR "/presets/fountain.json"),
                HasSubstr("Export the effect as a bundle"));
    EXPECT_THAT(
        load_error(MOTE_SOURCE_DIR "/tests/frozen/1/bundle", {.allow_modules = true}),
        AllOf(HasSubstr("bundle/shaders.motespirv"), HasSubstr("with this version of Mote")));
    EXPECT_THAT(
        error_of([&] { Context{backend.table}.post_process(view.target, view.target); }).what(),
        HasSubstr("none has been loaded yet"));
    effect.exports.bundle.spirv = false;
    EXPECT_THAT(load_error(export_bundle(folder, effect)), HasSubstr("bundle/shaders.motespirv"));
}

TEST_F(CallbackTable, ShadersOfAnotherVersionPlayOnlyIfTheyAreTheSame) {
    auto programs = callbacks::read_baked_programs(folder.read(shaders)).value();
    programs.mote_version = "9.9.9";
    write_shaders(to_cbor(programs));
    play(Context{backend.table});

    programs.by_hash.erase(programs.by_hash.begin());
    write_shaders(to_cbor(programs));
    EXPECT_THAT(load_error(bundle),
                AllOf(HasSubstr("made by Mote 9.9.9"), HasSubstr("Export the bundle again")));
}

TEST_F(CallbackTable, DamagedShadersAreRefused) {
    const std::string whole = folder.read(shaders);
    for (const std::size_t length : {std::size_t{0}, std::size_t{17}, whole.size() - 1}) {
        folder.write(shaders, whole.substr(0, length));
        EXPECT_THAT(load_error(bundle), HasSubstr("shaders.motespirv: the file is damaged"));
    }
    write_shaders({0x83, 1, 2, 3});
    EXPECT_THAT(load_error(bundle), HasSubstr("the file is damaged"));
}

TEST_F(CallbackTable, AGamesTexturesNeedTheirOwnShaders) {
    const mote_effect_desc desc{.find_texture = [](const char* /*name*/, void* /*user*/) {
        return StrictBackend::game_texture;
    }};
    EXPECT_THAT(load_error(bundle, desc), HasSubstr("--game-textures"));
    effect.exports.bundle.game_textures = true;
    export_bundle(folder, effect);
    play(Context{backend.table}, desc);
}

TEST_F(CallbackTable, ABundleIsRefreshedWhetherItsPoolsGrowOrShrink) {
    const Context context{backend.table};
    const EffectRef loaded = context.load(bundle);
    loaded.play();
    // 16 pages is the most that one dispatch steps, and headroom would take these past that.
    for (const std::uint32_t capacity : {3000U, 3300U, 100000U, 10U}) {
        effect.emitters.front().capacity = capacity;
        export_bundle(folder, effect);
        EXPECT_TRUE(loaded.refresh());
        context.update(0.1);
        context.draw(view);
    }
    EXPECT_FALSE(loaded.refresh());
}

TEST(BundleShaders, AModuleFileThatDoesNotCompileLeavesABundleForOpenGlAndAWarning) {
    const Folder folder;
    folder.write(
        "push.glsl",
        "/* {\"id\": \"push\", \"stage\": \"force\", \"description\": \"Pushes.\"} */\nForce "
        "apply(Parameters self, Particle p) {\n    return nothing;\n}\n");
    folder.write("a.json",
                 effect_text(R"({"spawn": [{"type": "burst"}], "modules": [{"type": "push"}]})",
                             R"("module_files": ["push.glsl"])"));
    const Folder::Outcome outcome = folder.run("mote export a.json --to bundle -o out");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err + outcome.out, AllOf(HasSubstr("only OpenGL can play the bundle"),
                                                 HasSubstr("push.glsl: line 3")));
    EXPECT_EQ(folder.read("out/shaders.motespirv"), "");
}

} // namespace
} // namespace mote::test
