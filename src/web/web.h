/* What the WebAssembly module exports besides mote.h. Only the npm package and the exported page
 * call these. Each reports a failure to `on_error`. */
#ifndef MOTE_WEB_H
#define MOTE_WEB_H

#include <mote/backend.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Reads the built-in assets that a bundle carries. Call this before the bundle is loaded. */
MOTE_API mote_result mote_web_read_builtins(mote_context* context, const mote_effect_desc* desc);

/* A Viewer, as src/viewer/viewer.hpp describes it. It reports errors through its context. */
typedef struct mote_viewer mote_viewer;

typedef struct mote_viewer_camera {
    double position[3];
    double target[3];
    double fov;
    double height; /* Unless this is 0, the view is orthographic. */
} mote_viewer_camera;

MOTE_API mote_viewer* mote_viewer_create(mote_context* context, const mote_backend* backend,
                                         const mote_effect_desc* desc);
MOTE_API void mote_viewer_seek(mote_viewer* viewer, double seconds);
MOTE_API void mote_viewer_play_to(mote_viewer* viewer, double seconds);
MOTE_API bool mote_viewer_step(mote_viewer* viewer, uint32_t max_steps);
MOTE_API void mote_viewer_set_parameter(mote_viewer* viewer, const char* name, const float* value);
MOTE_API void mote_viewer_fire_trigger(mote_viewer* viewer, const char* name);
MOTE_API void mote_viewer_set_state(mote_viewer* viewer, const char* name);
MOTE_API void mote_viewer_draw(mote_viewer* viewer, const mote_viewer_camera* camera,
                               const mote_target* target);

#ifdef __cplusplus
}
#endif

#endif
