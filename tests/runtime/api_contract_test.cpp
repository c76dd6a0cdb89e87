#include "core/files.hpp"
#include "export/export.hpp"
#include "gl/host_state.hpp"
#include "headless/context.hpp"
#include "runtime/game.hpp"
#include "support/asset_files.hpp"
#include "support/gpu.hpp"

#include <glm/ext.hpp>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view smoke =
    R"({"spawn": [{"type": "burst"}], "initial": {"speed": 2, "spread": 180, "size": 1},
    "modules": [{"type": "size_over_life"}], "renderers": [{"type": "billboard"}, {"type": "billboard", "blend": "alpha", "texture": "builtin:star"}]})";

/// Returns a broad sample of OpenGL state, chosen independently of what Mote says that it changes.
std::vector<GLdouble> gl_state() {
    const GladGLContext* gl = opengl();
    std::vector<GLdouble> all;
    const auto append = [&](const auto& get) {
        std::array<GLdouble, 4> values{};
        get(values.data());
        all.insert(all.end(), values.begin(), values.end());
    };
    for (const GLenum name : {GL_ACTIVE_TEXTURE,
                              GL_ARRAY_BUFFER_BINDING,
                              GL_CLIP_DEPTH_MODE,
                              GL_CLIP_ORIGIN,
                              GL_COLOR_CLEAR_VALUE,
                              GL_CULL_FACE,
                              GL_CURRENT_PROGRAM,
                              GL_DEPTH_FUNC,
                              GL_DEPTH_RANGE,
                              GL_DEPTH_TEST,
                              GL_DEPTH_WRITEMASK,
                              GL_DISPATCH_INDIRECT_BUFFER_BINDING,
                              GL_DRAW_FRAMEBUFFER_BINDING,
                              GL_DRAW_INDIRECT_BUFFER_BINDING,
                              GL_FRAMEBUFFER_SRGB,
                              GL_FRONT_FACE,
                              GL_PIXEL_UNPACK_BUFFER_BINDING,
                              GL_POLYGON_MODE,
                              GL_RASTERIZER_DISCARD,
                              GL_READ_FRAMEBUFFER_BINDING,
                              GL_SCISSOR_TEST,
                              GL_SHADER_STORAGE_BUFFER_BINDING,
                              GL_STENCIL_TEST,
                              GL_UNIFORM_BUFFER_BINDING,
                              GL_UNPACK_ROW_LENGTH,
                              GL_VERTEX_ARRAY_BINDING}) {
        append([&](GLdouble* values) { gl->GetDoublev(name, values); });
    }
    for (GLuint index = 0; index < 8; ++index) {
        for (const GLenum name :
             {GL_BLEND, GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_SRC_RGB,
              GL_COLOR_WRITEMASK, GL_IMAGE_BINDING_NAME, GL_IMAGE_BINDING_FORMAT,
              GL_SAMPLER_BINDING, GL_SHADER_STORAGE_BUFFER_BINDING, GL_SHADER_STORAGE_BUFFER_SIZE,
              GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_2D_ARRAY, GL_TEXTURE_BINDING_BUFFER,
              GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_VIEWPORT}) {
            append([&](GLdouble* values) { gl->GetDoublei_v(name, index, values); });
        }
    }
    return all;
}

TEST_F(Game, RestoresTheHostsOpenGlStateAndIsUnaffectedByIt) {
    const auto render = [&] {
        const EffectRef effect = load(smoke);
        effect.play();
        run(0.3);
        context->draw(view);
        context->post_process(view.target, view.target);
        effect.destroy();
    };
    target.clear({0, 0, 0, 1});
    render();
    const Image plain = target.read();
    target.clear({0, 0, 0, 1});

    const GladGLContext* gl = opengl();
    const gpu::Buffer buffer{gpu(), gpu::Texel::Uint, 1024};
    const gpu::Texture texture{gpu(), gpu::PixelFormat::Byte, {2, 2}};
    GLuint sampler = 0;
    gl->CreateSamplers(1, &sampler);
    {
        const gl::HostState for_the_other_tests{gpu()};
        for (const GLenum name : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_FRAMEBUFFER_SRGB,
                                  GL_RASTERIZER_DISCARD, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
            gl->Enable(name);
        }
        gl->Scissor(1, 1, 2, 2);
        gl->Viewport(3, 4, 5, 6);
        gl->BlendEquation(GL_MIN);
        gl->BlendFunc(GL_ZERO, GL_SRC_COLOR);
        gl->ColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
        gl->DepthMask(GL_FALSE);
        gl->DepthFunc(GL_NEVER);
        gl->FrontFace(GL_CW);
        gl->PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        gl->ClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
        gl->PixelStorei(GL_UNPACK_ROW_LENGTH, 7);
        gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, gl::name_of(buffer.handle()));
        gl->ActiveTexture(GL_TEXTURE5);
        for (GLuint index = 0; index < 2; ++index) {
            gl->BindBufferRange(GL_UNIFORM_BUFFER, index, gl::name_of(buffer.handle()), 256, 256);
            gl->BindBufferRange(GL_SHADER_STORAGE_BUFFER, index, gl::name_of(buffer.handle()), 256,
                                64);
            gl->BindTextureUnit(index, gl::name_of(texture.handle()));
            gl->BindSampler(index, sampler);
            gl->BindImageTexture(index, gl::name_of(texture.handle()), 0, GL_FALSE, 0, GL_READ_ONLY,
                                 GL_RGBA8);
        }
        const std::vector<GLdouble> before = gl_state();
        render();
        static_cast<void>(Context{gl_loader()});
        EXPECT_EQ(gl_state(), before);
    }
    gl->DeleteSamplers(1, &sampler);
    gl->Disable(GL_SCISSOR_TEST);
    EXPECT_TRUE(target.read().pixels == plain.pixels);
}

TEST_F(Game, StaleHandlesAreErrors) {
    mote_context* const own = context->get();
    const EffectRef effect = load(smoke);
    const InstanceRef gone = effect.play();
    gone.destroy();
    const InstanceRef in_its_slot = effect.play({.destroy_when_finished = true});
    EXPECT_EQ(mote_instance_kill(own, gone.handle()), MOTE_ERROR_HANDLE);
    EXPECT_THAT(mote_last_error(own),
                HasSubstr("mote_instance_kill: the instance has been destroyed"));
    EXPECT_EQ(mote_instance_stop(own, {effect.handle().id}), MOTE_ERROR_HANDLE);
    EXPECT_EQ(mote_instance_stop(Context{gl_loader()}.get(), in_its_slot.handle()),
              MOTE_ERROR_HANDLE);
    in_its_slot.kill();
    run(0.1);
    EXPECT_EQ(mote_instance_stop(own, in_its_slot.handle()), MOTE_ERROR_HANDLE);

    const InstanceRef orphan = effect.play();
    effect.destroy();
    EXPECT_EQ(mote_instance_seek(own, orphan.handle(), 1), MOTE_ERROR_HANDLE);
    EXPECT_EQ(mote_effect_destroy(own, effect.handle()), MOTE_ERROR_HANDLE);
}

TEST_F(Game, NullAndInvalidArgumentsAreErrors) {
    mote_context* const own = context->get();
    const EffectRef effect = load(smoke, R"("parameters": {"heat": {"value": 1}})");
    const mote_instance instance = effect.play().handle();
    const std::array<float, 16> zeros{};
    const std::array<float, 3> nans{NAN, NAN, NAN};
    mote_effect made{};
    mote_context* unmade = nullptr;
    const mote_context_desc no_loader{};
    mote_view no_framebuffer = view;
    no_framebuffer.target.framebuffer = 9999;
    mote_view no_depth = view;
    no_depth.depth_texture = 9999;
    const mote_view blank{};
    mote_view unzeroed = view;
    unzeroed.reserved[3] = 7;
    for (int index = 0; const mote_result result :
                        {mote_context_create(nullptr, &unmade),
                         mote_context_create(&no_loader, &unmade),
                         mote_context_create(&no_loader, nullptr),
                         mote_update(nullptr, 0),
                         mote_update(own, -1),
                         mote_update(own, NAN),
                         mote_draw(own, nullptr),
                         mote_draw(own, &blank),
                         mote_draw(own, &unzeroed),
                         mote_draw(own, &no_framebuffer),
                         mote_draw(own, &no_depth),
                         mote_post_process(own, nullptr, nullptr, nullptr),
                         mote_effect_load(own, nullptr, nullptr, &made),
                         mote_effect_load(own, "a.json", nullptr, nullptr),
                         mote_effect_load_memory(own, nullptr, 5, nullptr, &made),
                         mote_effect_get_info(own, effect.handle(), nullptr),
                         mote_instance_create(own, effect.handle(), nullptr, nullptr),
                         mote_instance_move(own, instance, nullptr),
                         mote_instance_teleport(own, instance, zeros.data()),
                         mote_instance_trigger(own, instance, nullptr, nullptr, nullptr),
                         mote_instance_trigger(own, instance, "none", nullptr, nullptr),
                         mote_instance_get_info(own, instance, nullptr),
                         mote_instance_set_parameter(own, instance, "heat", nullptr, 1),
                         mote_instance_set_parameter(own, instance, "heat", zeros.data(), 16),
                         mote_instance_set_parameter(own, instance, "heat", nans.data(), 1),
                         mote_instance_set_parameter(own, instance, "haet", zeros.data(), 1)}) {
        EXPECT_EQ(result, MOTE_ERROR_ARGUMENT) << index++;
    }
    EXPECT_THAT(mote_last_error(own), HasSubstr(R"(Did you mean "heat"?)"));
    EXPECT_FALSE(mote_next_event(own, nullptr));
    EXPECT_EQ(mote_get_lamps(nullptr, nullptr, 3), 0U);
    mote_context_destroy(nullptr);

    const mote_context_desc no_opengl{
        .get_proc_address = [](const char* /*name*/) -> mote_gl_function { return nullptr; }};
    EXPECT_EQ(mote_context_create(&no_opengl, &unmade), MOTE_ERROR_GPU);
}

class Bundle : public Game {
protected:
    Bundle() {
        folder.write("art/box.obj", box_obj({0, 0, 0}, {1, 2, 1}));
        folder.write("art/wind.vf", vf_file({2, 3, 2}, [](glm::vec3 cell) { return cell; }));
        folder.write("art/a 1.tga", tga_file(1, {{255, 0, 0}}));
        folder.write("art/a 2.tga", tga_file(1, {{0, 255, 0}}));
        folder.write("lift.glsl",
                     "/* {\"id\": \"lift\", \"stage\": \"force\", \"description\": \"\"} */\nForce "
                     "apply(Parameters self, Particle p) { return accelerate(UP); }");
        effect = make_effect(
            R"({"spawn": [{"type": "burst"}], "shape": {"type": "mesh_volume", "mesh": "../art/box.obj"},
            "modules": [{"type": "field_force", "field": "../art/wind.vf"}, {"type": "lift"}],
            "renderers": [{"type": "billboard", "texture": "../art/a #.tga"}]})",
            R"("module_files": ["../lift.glsl"])", folder / "art");
        EXPECT_TRUE(export_effect({.effect = effect,
                                   .asset_folder = folder / "art",
                                   .target = "bundle",
                                   .folder = folder / "first"},
                                  nullptr));
        std::filesystem::rename(folder / "first", folder / "moved");
    }

    Folder folder;
    Effect effect;
};

TEST_F(Bundle, PlaysAsItsSourceAfterItIsMovedAndFromMemory) {
    const Particles wanted = Scene{effect, DrawPath::Auto, folder / "art"}.play_to(0.5).particles();
    std::filesystem::remove_all(folder / "art");
    std::filesystem::remove(folder / "lift.glsl");
    EXPECT_THROW(static_cast<void>(context->load(to_utf8(folder / "moved"))), Error)
        << "its module file needs consent";

    std::pair<const Folder*, std::string> archive{&folder, ""};
    const auto read_file = [](const char* name, mote_bytes* bytes, void* user) {
        auto& [from, held] = *static_cast<decltype(archive)*>(user);
        held = from->read(std::string{"moved/"} + name);
        *bytes = {held.data(), held.size()};
        return !held.empty();
    };
    for (const EffectRef& loaded :
         {context->load(to_utf8(folder / "moved"), {.allow_modules = true}),
          context->load_memory(
              folder.read("moved/effect.json"),
              {.read_file = read_file, .user = &archive, .allow_modules = true})}) {
        const InstanceRef instance = loaded.play();
        run(0.5);
        EXPECT_TRUE(particles_of(instance) == wanted);
        const glm::dvec3 radiance = total_radiance(frame());
        EXPECT_NEAR(radiance.r / radiance.g, 1, 0.01) << "it is half-way between its two frames";
        loaded.destroy();
    }
}

TEST_F(Game, NamesAnUntitledEffectByItsFileAndAnotherToolsFileByItsTool) {
    Folder folder;
    for (const char* name : {"hit_spark.json", "smoke/effect.json", "odd.fx"}) {
        folder.write(name, effect_text(""));
    }
    folder.write("sparks.efkefc", "EFKE");
    const auto read_file = [](const char* name, mote_bytes* bytes, void* user) {
        std::string& held = *static_cast<std::string*>(user);
        held = mote::read_file(name, 1U << 20U).value_or("");
        *bytes = {held.data(), held.size()};
        return !held.empty();
    };
    std::string held;
    for (const mote_effect_desc& desc :
         {mote_effect_desc{}, mote_effect_desc{.read_file = read_file, .user = &held}}) {
        for (const auto& [path, name] :
             {std::pair{"hit_spark.json", "hit_spark"}, {"smoke", "smoke"}, {"odd.fx", "odd"}}) {
            EXPECT_STREQ(keep(context->load(to_utf8(folder / path), desc)).info().name, name);
        }
        mote_effect made{};
        EXPECT_EQ(mote_effect_load(context->get(), (folder / "sparks.efkefc").string().c_str(),
                                   &desc, &made),
                  MOTE_ERROR_EFFECT);
        EXPECT_THAT(mote_last_error(context->get()),
                    HasSubstr("sparks.efkefc: this is an Effekseer effect"));
    }
}

TEST_F(Bundle, ThatIsDamagedIsAnErrorThatNamesTheFile) {
    for (const std::string name :
         {"effect.json", "assets/box.motemesh", "assets/wind.motefield", "assets/lift.glsl"}) {
        const std::string whole = folder.read("moved/" + name);
        std::string flipped = whole;
        flipped[name.ends_with("json") || name.ends_with("glsl") ? 0 : whole.size() - 3] ^= 0x10;
        for (const std::string& damaged :
             {std::string{}, whole.substr(0, 20), whole.substr(0, whole.size() / 3), flipped}) {
            folder.write("moved/" + name, damaged);
            const mote_effect_desc desc{.allow_modules = true};
            mote_effect made{};
            EXPECT_EQ(
                mote_effect_load(context->get(), (folder / "moved").string().c_str(), &desc, &made),
                MOTE_ERROR_EFFECT);
            EXPECT_THAT(mote_last_error(context->get()), HasSubstr(name));
        }
        folder.write("moved/" + name, whole);
    }
}

} // namespace
} // namespace mote::test
