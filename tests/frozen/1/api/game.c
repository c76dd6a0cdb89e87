/* A game written against the first release. It calls every function of that mote.h, and checks what
 * the header promises of each. Its argument is the frozen bundle's folder. */
#define EGL_NO_X11
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <mote/mote.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) CHECK((call) == MOTE_OK)

enum { SIDE = 32 };

static mote_context* mote;
static mote_result last_heard;

static const char square[] =
    "{\"format\": \"mote\", \"version\": 1, \"name\": \"Square\", \"duration\": 2, \"loop\": false,"
    " \"post\": {\"exposure\": 1, \"bloom\": 0, \"tone_mapping\": \"clip\"},"
    " \"parameters\": {\"tint\": [1, 1, 1, 1]}, \"emitters\": [{"
    "  \"spawn\": [{\"type\": \"trigger\", \"name\": \"pop\", \"count\": 1}],"
    "  \"initial\": {\"lifetime\": 0.5, \"size\": 1, \"color\": {\"expression\": \"tint\"}},"
    "  \"modules\": [{\"type\": \"event\", \"on\": \"death\", \"trigger\": \"gone\"}],"
    "  \"renderers\": [{\"type\": \"billboard\", \"texture\": \"white.tga\", \"blend\": \"alpha\"},"
    "                  {\"type\": \"light\", \"lamps\": 1}]}]}";

static void check(bool holds, const char* text, int line) {
    if (!holds) {
        printf("line %d: %s\n%s\n", line, text, mote_last_error(mote));
        exit(1);
    }
}

static bool close_to(double value, double wanted) {
    return fabs(value - wanted) < 0.01;
}

static void hear(mote_result result, const char* message, void* user) {
    *(mote_result*)user = message[0] != '\0' ? result : MOTE_OK;
}

static bool read_white_pixel(const char* name, mote_bytes* bytes, void* user) {
    static const unsigned char tga[] = {[2] = 2, [12] = 1, [14] = 1, [16] = 24, 0, 255, 255, 255};
    *bytes = (mote_bytes){tga, sizeof tga};
    return strcmp(name, user) == 0;
}

static void make_gl_context(void) {
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    eglInitialize(display, NULL, NULL);
    eglBindAPI(EGL_OPENGL_API);
    CHECK(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                         eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version)));
}

static GLuint make_black_framebuffer(void) {
    GLuint texture = 0;
    GLuint framebuffer = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &texture);
    glTextureStorage2D(texture, 1, GL_RGBA16F, SIDE, SIDE);
    glClearTexImage(texture, 0, GL_RGBA, GL_FLOAT, NULL);
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0, texture, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return framebuffer;
}

static float green_at(int x, int y) {
    float pixel[4];
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_FLOAT, pixel);
    return pixel[1];
}

/* Plays on, and waits for the GPU's report. */
static mote_instance_info play(mote_instance instance, double seconds) {
    mote_instance_info info = {0};
    OK(mote_update(mote, seconds));
    glFinish();
    OK(mote_update(mote, 0));
    OK(mote_instance_get_info(mote, instance, &info));
    return info;
}

static void play_a_bundle(const char* folder) {
    mote_effect effect;
    CHECK(mote_effect_load(mote, folder, NULL, &effect) == MOTE_ERROR_EFFECT);
    CHECK(last_heard == MOTE_ERROR_EFFECT && strstr(mote_last_error(mote), "spring.glsl"));
    OK(mote_effect_load(
        mote, folder, &(mote_effect_desc){.reserve_instances = 2, .allow_modules = true}, &effect));
    bool changed = true;
    OK(mote_effect_refresh(mote, effect, &changed));
    CHECK(!changed);

    mote_instance instance;
    OK(mote_instance_create(mote, effect, &(mote_instance_desc){.seed = 7, .use_seed = true},
                            &instance));
    OK(mote_instance_seek(mote, instance, 0.25));
    const mote_instance_info early = play(instance, 0);
    CHECK(close_to(early.seconds, 0.25) && early.alive > 0);
    /* Its rate is 20 times its heat, which is 2 unless it is set. */
    OK(mote_instance_set_parameter(mote, instance, "heat", &(float){4}, 1));
    CHECK(play(instance, 0.25).alive == early.alive + 20);
    OK(mote_instance_stop(mote, instance));
    CHECK(play(instance, 0.25).alive == early.alive + 20);
    OK(mote_instance_kill(mote, instance));
    CHECK(play(instance, 0.25).alive == 0);
    mote_event event;
    CHECK(mote_next_event(mote, &event) && event.kind == MOTE_EVENT_FINISHED);
    OK(mote_instance_destroy(mote, instance));
    CHECK(mote_instance_stop(mote, instance) == MOTE_ERROR_HANDLE);
    OK(mote_effect_destroy(mote, effect));
}

static void draw_a_square(void) {
    mote_effect effect;
    mote_effect_info about = {0};
    OK(mote_effect_load_memory(
        mote, square, strlen(square),
        &(mote_effect_desc){.read_file = read_white_pixel, .user = "white.tga"}, &effect));
    OK(mote_effect_get_info(mote, effect, &about));
    CHECK(strcmp(about.name, "Square") == 0 && about.duration == 2 && !about.loops);
    CHECK(about.post.exposure == 1 && about.post.tone_mapping == MOTE_TONE_CLIP);

    float place[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 9, 0, 0, 1};
    mote_instance instance;
    OK(mote_instance_create(mote, effect, &(mote_instance_desc){.transform = place, .user = place},
                            &instance));
    place[12] = 5;
    OK(mote_instance_teleport(mote, instance, place));
    place[12] = 1;
    OK(mote_instance_move(mote, instance, place));
    play(instance, 0.1);
    OK(mote_instance_set_parameter(mote, instance, "tint", (float[]){0, 0.25F, 0}, 3));
    CHECK(mote_instance_trigger(mote, instance, "pip", NULL, NULL) == MOTE_ERROR_ARGUMENT);
    OK(mote_instance_trigger(mote, instance, "pop", NULL, NULL));
    const mote_instance_info info = play(instance, 0.1);
    CHECK(info.alive == 1 && info.dropped == 0 && info.has_bounds && !info.finished);
    CHECK(close_to(info.bounds_min[0] + info.bounds_max[0], 2));

    /* It shows from -2 to 2 along X and Y. */
    const mote_view view = {.target = {make_black_framebuffer(), 0, 0, SIDE, SIDE},
                            .world_to_camera = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -5, 1},
                            .projection = {[0] = 0.5F, [5] = 0.5F, [10] = -0.1F, [15] = 1},
                            .sky = &(mote_sky){.toward_sun = {0, 1, 0}}};
    OK(mote_draw(mote, &view));
    CHECK(close_to(green_at(24, 16), 0.25) && green_at(16, 16) == 0);
    OK(mote_post_process(mote, &view.target, &view.target, &about.post));
    CHECK(close_to(green_at(24, 16), 0.735)); /* A half, in sRGB. */

    CHECK(play(instance, 0.1).drawn);
    mote_lamp lamps[4];
    CHECK(mote_get_lamps(mote, lamps, 4) == 1 && close_to(lamps[0].position[0], 1));
    CHECK(lamps[0].intensity[0] == 0 && lamps[0].intensity[1] > 0);

    play(instance, 1);
    CHECK(play(instance, 1).finished);
    mote_event event;
    CHECK(mote_next_event(mote, &event) && event.kind == MOTE_EVENT_FIRED);
    CHECK(strcmp(event.trigger, "gone") == 0 && event.firings == 1 && event.user == place);
    CHECK(event.instance.id == instance.id && close_to(event.position[0], 1));
    CHECK(mote_next_event(mote, &event) && event.kind == MOTE_EVENT_FINISHED);
    CHECK(!mote_next_event(mote, &event));
}

int main(int argc, char** argv) {
    CHECK(argc == 2 && strchr(mote_version(), '.') != NULL);
    make_gl_context();
    OK(mote_context_create(&(mote_context_desc){.get_proc_address = eglGetProcAddress,
                                                .on_error = hear,
                                                .user = &last_heard,
                                                .longest_update = 1},
                           &mote));
    play_a_bundle(argv[1]);
    draw_a_square();
    mote_context_destroy(mote);
    puts("done");
    return 0;
}
