/* A minimal game in C. It prints how many particles an effect has after a second. */
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <mote/mote.h>

#include <stdio.h>

static void complain(mote_result result, const char* message, void* user) {
    fprintf(user, "%d: %s\n", result, message);
}

int main(int argc, char** argv) {
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    eglInitialize(display, NULL, NULL);
    eglBindAPI(EGL_OPENGL_API);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                   eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version));

    const mote_context_desc desc = {.get_proc_address = eglGetProcAddress,
                                    .on_error = complain,
                                    .user = stderr,
                                    .longest_update = 1};
    mote_context* context = NULL;
    mote_effect effect;
    mote_instance instance;
    mote_instance_info info = {0};
    if (argc != 2 || mote_context_create(&desc, &context) ||
        mote_effect_load(context, argv[1], NULL, &effect) ||
        mote_instance_create(context, effect, NULL, &instance) || mote_update(context, 1)) {
        return 1;
    }
    while (info.alive == 0 && mote_update(context, 0) == MOTE_OK) {
        mote_instance_get_info(context, instance, &info);
    }
    printf("%u\n", (unsigned)info.alive);
    mote_context_destroy(context);
    return 0;
}
