/* A minimal game for Windows, whose code page is not UTF-8. It reads an effect's path from its
 * input, and prints how many particles that has after a second. */
#include <mote/mote.h>
#include <windows.h>

#include <stdio.h>

typedef void (*Function)(void);

static Function find_function(const char* name) {
    const Function extension = (Function)wglGetProcAddress(name);
    return extension ? extension : (Function)GetProcAddress(GetModuleHandleA("opengl32.dll"), name);
}

static void complain(mote_result result, const char* message, void* user) {
    fprintf(user, "%d: %s\n", result, message);
}

int main(void) {
    const PIXELFORMATDESCRIPTOR format = {.nSize = sizeof format, .dwFlags = PFD_SUPPORT_OPENGL};
    HDC device = GetDC(CreateWindowA("STATIC", "", 0, 0, 0, 1, 1, NULL, NULL, NULL, NULL));
    SetPixelFormat(device, ChoosePixelFormat(device, &format), &format);
    wglMakeCurrent(device, wglCreateContext(device));

    const mote_context_desc desc = {.get_proc_address = find_function,
                                    .on_error = complain,
                                    .user = stderr,
                                    .longest_update = 1};
    char path[1000] = {0};
    mote_context* context = NULL;
    mote_effect effect;
    mote_instance instance;
    mote_instance_info info = {0};
    if (!fgets(path, sizeof path, stdin) || mote_context_create(&desc, &context) ||
        mote_effect_load(context, path, NULL, &effect) ||
        mote_instance_create(context, effect, NULL, &instance) || mote_update(context, 1)) {
        return 1;
    }
    while (info.alive == 0 && mote_update(context, 0) == MOTE_OK) {
        mote_instance_get_info(context, instance, &info);
    }
    printf("%u", (unsigned)info.alive);
    mote_context_destroy(context);
    return 0;
}
