/* libmote: plays Mote's effects in a game, on the game's own OpenGL 4.5 context.
 *
 * Every call on a context must come from the thread on which its OpenGL context is current, and
 * leaves OpenGL's state as it found it. Mote copies what it keeps, so no pointer that is passed in
 * need outlast the call, except callbacks and their `user`. Start each descriptor as zeros, which
 * are its defaults, and leave `reserved` so. Matrices are column-major, lengths are metres, and
 * colours are linear. */
#ifndef MOTE_MOTE_H
#define MOTE_MOTE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define MOTE_API __attribute__((visibility("default")))
#else
#define MOTE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mote_context mote_context;

/* Handles are never reused. One of zeros is none. */
typedef struct mote_effect {
    uint64_t id;
} mote_effect;

typedef struct mote_instance {
    uint64_t id;
} mote_instance;

typedef enum mote_result {
    MOTE_OK = 0,
    MOTE_ERROR_ARGUMENT = 1, /* Null, out of range, or a name that the effect lacks. */
    MOTE_ERROR_HANDLE = 2,   /* It has been destroyed, or is another context's. */
    MOTE_ERROR_EFFECT = 3,   /* An effect or one of its files cannot be used. */
    MOTE_ERROR_GPU = 4,      /* No OpenGL 4.5, or no room. */
    MOTE_ERROR_INTERNAL = 5
} mote_result;

/* Such as "0.1.0". */
MOTE_API const char* mote_version(void);

/* --- The context --- */

typedef void (*mote_gl_function)(void);

typedef struct mote_context_desc {
    /* Required: glfwGetProcAddress, eglGetProcAddress or the like. */
    mote_gl_function (*get_proc_address)(const char* name);
    /* Hears every error, including one in making the context. */
    void (*on_error)(mote_result result, const char* message, void* user);
    void* user;
    /* The most seconds that one mote_update plays, so that a stall does not cause another. 0 is a
     * quarter. */
    double longest_update;
    uint64_t reserved[8];
} mote_context_desc;

MOTE_API mote_result mote_context_create(const mote_context_desc* desc, mote_context** context);
/* With all of its effects and instances. Null is ignored. */
MOTE_API void mote_context_destroy(mote_context* context);
/* Why the last call that failed did. Never null, and valid until another fails. */
MOTE_API const char* mote_last_error(const mote_context* context);

/* --- Effects --- */

typedef struct mote_bytes {
    const void* data;
    size_t size;
} mote_bytes;

typedef struct mote_effect_desc {
    /* Supplies the files that the effect names, in place of the disk, and gives false if there is
     * none. The bytes need last only until it is called again, or the load returns. Such an effect
     * is never refreshed. */
    bool (*read_file)(const char* name, mote_bytes* bytes, void* user);
    void* user;
    /* Room for this many instances is taken at once. Past it, room doubles. */
    uint32_t reserve_instances;
    /* Runs the GLSL of the effect's own module files. */
    bool allow_modules;
    uint64_t reserved[8];
} mote_effect_desc;

typedef enum mote_tone_mapping {
    MOTE_TONE_FILM = 0,
    MOTE_TONE_CONTRAST = 1,
    MOTE_TONE_REINHARD = 2,
    MOTE_TONE_CLIP = 3
} mote_tone_mapping;

/* Zeros are no bloom. */
typedef struct mote_post {
    float exposure; /* In stops. */
    float bloom;    /* From 0 to 1. */
    mote_tone_mapping tone_mapping;
    uint64_t reserved[4];
} mote_post;

typedef struct mote_effect_info {
    const char* name; /* Valid until the effect is refreshed or destroyed. */
    double duration;
    bool loops;
    mote_post post; /* What the artist saw it through. */
    uint64_t reserved[8];
} mote_effect_info;

/* `path` is an effect file or a bundle's folder. `desc` may be null. Every shader is compiled here.
 */
MOTE_API mote_result mote_effect_load(mote_context* context, const char* path,
                                      const mote_effect_desc* desc, mote_effect* effect);
/* The same from the text of an effect file. Its assets can come only from `read_file`. */
MOTE_API mote_result mote_effect_load_memory(mote_context* context, const void* json, size_t size,
                                             const mote_effect_desc* desc, mote_effect* effect);
/* Reloads it if it or an asset has changed on disk. Instances play on: after an error, with the
 * last good version. `changed` may be null. */
MOTE_API mote_result mote_effect_refresh(mote_context* context, mote_effect effect, bool* changed);
MOTE_API mote_result mote_effect_get_info(mote_context* context, mote_effect effect,
                                          mote_effect_info* info);
/* With all of its instances. */
MOTE_API mote_result mote_effect_destroy(mote_context* context, mote_effect effect);

/* --- Instances --- */

typedef struct mote_instance_desc {
    const float* transform; /* 16 numbers with no scale of zero, or null for the origin. */
    /* Unless it is used, the first instance has the effect's seed and each later one another. */
    uint32_t seed;
    bool use_seed;
    bool destroy_when_finished;
    void* user; /* It comes back in its events. */
    uint64_t reserved[8];
} mote_instance_desc;

/* The counts, `finished` and the bounds are as the GPU last reported, which can be a frame or two
 * ago. */
typedef struct mote_instance_info {
    double seconds; /* Since the end of its prewarm. Until then it is negative, and nothing is
                       drawn. */
    uint32_t alive;
    uint32_t dropped; /* Births that did not fit. */
    bool finished;
    bool drawn; /* Whether the last mote_draw found it in view. */
    bool has_bounds;
    float bounds_min[3]; /* The corners of a box in the world that holds all that it draws. */
    float bounds_max[3];
    uint64_t reserved[8];
} mote_instance_info;

/* `desc` may be null. A prewarm is spread over the next updates, unless a seek to 0 ends it at
 * once. */
MOTE_API mote_result mote_instance_create(mote_context* context, mote_effect effect,
                                          const mote_instance_desc* desc, mote_instance* instance);
MOTE_API mote_result mote_instance_destroy(mote_context* context, mote_instance instance);

/* It travels there during the next update, and emits along the way. */
MOTE_API mote_result mote_instance_move(mote_context* context, mote_instance instance,
                                        const float transform[16]);
/* It leaves nothing along the way. */
MOTE_API mote_result mote_instance_teleport(mote_context* context, mote_instance instance,
                                            const float transform[16]);

/* Takes 1 value for a number, 3 for a vector, and 3 or 4 for a colour. */
MOTE_API mote_result mote_instance_set_parameter(mote_context* context, mote_instance instance,
                                                 const char* name, const float* values,
                                                 size_t count);
/* Fires a trigger at a place in the world, with +Y along `up`. Either may be null, for the
 * instance's own. */
MOTE_API mote_result mote_instance_trigger(mote_context* context, mote_instance instance,
                                           const char* name, const float position[3],
                                           const float up[3]);

/* Ends the births of its schedule. Live particles, their children and triggers carry on. */
MOTE_API mote_result mote_instance_stop(mote_context* context, mote_instance instance);
/* Stops it, and clears it at once. */
MOTE_API mote_result mote_instance_kill(mote_context* context, mote_instance instance);
/* Takes every step to that time, without events. To go back, or once stopped, it starts again where
 * it stands. */
MOTE_API mote_result mote_instance_seek(mote_context* context, mote_instance instance,
                                        double seconds);

MOTE_API mote_result mote_instance_get_info(mote_context* context, mote_instance instance,
                                            mote_instance_info* info);

/* --- Each frame --- */

/* Plays every instance on, in view or not. It never waits for the GPU. */
MOTE_API mote_result mote_update(mote_context* context, double seconds);

typedef enum mote_event_kind {
    MOTE_EVENT_FIRED = 0,   /* An event module has fired, such as on a collision. */
    MOTE_EVENT_FINISHED = 1 /* Its births are over, and its last particle has died. */
} mote_event_kind;

typedef struct mote_event {
    mote_event_kind kind;
    mote_instance instance; /* It may since have been destroyed. */
    void* user;
    const char* trigger; /* Never null, and valid until the next call for an event. */
    float position[3];   /* In the world. For one that has finished, its own. */
    float normal[3];
    float speed;      /* Of an impact along the normal, or else of the particle. */
    uint32_t firings; /* Of that trigger in that step, of which the first 64 become events. */
    uint64_t reserved[4];
} mote_event;

/* Takes the oldest event, or gives false if there is none. */
MOTE_API bool mote_next_event(mote_context* context, mote_event* event);

/* A rectangle of a framebuffer, which is drawn to and read from by its first draw buffer and its
 * read buffer. */
typedef struct mote_target {
    uint32_t framebuffer;
    int32_t x, y, width, height;
} mote_target;

/* Each colour is the radiance of white that faces the light. */
typedef struct mote_sky {
    float toward_sun[3];
    float sunlight[3];
    float ambient[3];
    uint64_t reserved[4];
} mote_sky;

typedef struct mote_view {
    mote_target target; /* It should hold linear light, as RGBA16F does. */
    float world_to_camera[16];
    float projection[16]; /* It must not flip X or Y. */
    /* The GL_TEXTURE_2D that holds the target's depth, or 0. It hides particles, and is what scene
     * colliders meet. */
    uint32_t depth_texture;
    bool depth_zero_to_one; /* Whether it was drawn under GL_ZERO_TO_ONE. Reversed depth needs no
                               flag. */
    bool secondary;         /* Set for a mirror or a map, whose depth is not to be collided with. */
    float thin_beyond;      /* Instances further away draw fewer particles, and look as bright. 0 is
                               never. */
    const mote_sky* sky;    /* Null for each effect's own. */
    uint64_t reserved[8];
} mote_view;

/* Draws every instance that is in view over what the target holds. */
MOTE_API mote_result mote_draw(mote_context* context, const mote_view* view);

/* For a game without bloom and tone mapping of its own: turns linear light into sRGB, as the editor
 * does. The two are of one size, and may be the same. A null `post` is the editor's default. */
MOTE_API mote_result mote_post_process(mote_context* context, const mote_target* light,
                                       const mote_target* picture, const mote_post* post);

/* Some glowing particles, as one light. At a distance d it gives intensity / (d * d + radius *
 * radius). */
typedef struct mote_lamp {
    float position[3];
    float radius;
    float intensity[3];
    uint64_t reserved[2];
} mote_lamp;

/* Writes the brightest that the effects' light renderers made in a recent mote_draw, and gives how
 * many. */
MOTE_API size_t mote_get_lamps(mote_context* context, mote_lamp* lamps, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
