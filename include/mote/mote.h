/* libmote: plays Mote's effects in a game, on the game's own OpenGL 4.5 context, or on any other
 * graphics API through backend.h.
 *
 * A context may be used by one thread at a time. On OpenGL, that is the thread on which the OpenGL
 * context is current, and every call leaves OpenGL's state as it found it. Mote copies what it
 * keeps, so no pointer that is passed in need outlast the call, except callbacks and their `user`.
 * Start each descriptor as zeros, which are its defaults, and leave `reserved` so. Matrices are
 * column-major, lengths are metres, and colours are linear. */
#ifndef MOTE_MOTE_H
#define MOTE_MOTE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The version of this header. mote_version gives that of the library. */
#define MOTE_VERSION_MAJOR 0
#define MOTE_VERSION_MINOR 2
#define MOTE_VERSION_PATCH 0
#define MOTE_VERSION_AT_LEAST(major, minor)                                                        \
    (MOTE_VERSION_MAJOR > (major) ||                                                               \
     (MOTE_VERSION_MAJOR == (major) && MOTE_VERSION_MINOR >= (minor)))

/* A DLL lists its exports in a module-definition file. */
#if defined(__GNUC__) && !defined(_WIN32)
#define MOTE_API __attribute__((visibility("default")))
#else
#define MOTE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mote_context mote_context;

/* Handles are never reused. A handle of zeros is the null handle. */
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
    MOTE_ERROR_GPU = 4,      /* The GPU lacks a feature, or is out of memory. */
    MOTE_ERROR_INTERNAL = 5,
    MOTE_ERROR_DEVICE_LOST = 6 /* Destroy the context, and create another on a new device. */
} mote_result;

/* Returns a version such as "0.2.0". */
MOTE_API const char* mote_version(void);

/* --- The context --- */

typedef void (*mote_gl_function)(void);

typedef struct mote_context_desc {
    /* For OpenGL: glfwGetProcAddress, eglGetProcAddress or the like. */
    mote_gl_function (*get_proc_address)(const char* name);
    /* Receives every error, including one in creating the context. */
    void (*on_error)(mote_result result, const char* message, void* user);
    void* user;
    /* The most seconds that one mote_update plays, so that a stall does not cause another. 0 is a
     * quarter. */
    double longest_update;
    /* For OpenGL: a folder that keeps compiled programs between runs, or null. It is created if
     * need be. */
    const char* cache_folder;
    /* In place of those two, for any other graphics API. Such a context plays only bundles. */
    const struct mote_backend* backend;
    uint64_t reserved[6];
} mote_context_desc;

MOTE_API mote_result mote_context_create(const mote_context_desc* desc, mote_context** context);
/* Destroys the context with all of its effects and instances. Null is ignored. */
MOTE_API void mote_context_destroy(mote_context* context);
/* Returns the last failed call's message. It is never null, and valid until another fails. */
MOTE_API const char* mote_last_error(const mote_context* context);

typedef enum mote_quality {
    MOTE_QUALITY_LOW = 0,
    MOTE_QUALITY_MEDIUM = 1,
    MOTE_QUALITY_HIGH = 2,
    MOTE_QUALITY_ULTRA = 3
} mote_quality;

/* Sets which emitters play, and how many particles they spawn. A context starts at ultra. */
MOTE_API mote_result mote_set_quality(mote_context* context, mote_quality quality);

/* Limits for all effects together. Zero is no limit. Instances are kept by their effect's priority,
 * and then nearest first. One that does not fit sleeps if it loops, and is otherwise killed. */
typedef struct mote_budget {
    uint64_t max_particles; /* An instance counts as the most that it can have alive. */
    uint32_t max_instances;
    float sleep_distance; /* Looping instances further from the camera sleep, and are hidden. */
    float sleep_unseen_seconds; /* Looping instances sleep after this long out of every view. */
    uint64_t reserved[8];
} mote_budget;

/* A null `budget` is no limits. */
MOTE_API mote_result mote_set_budget(mote_context* context, const mote_budget* budget);

/* Adds `offset` to every position that Mote holds, for a game that has moved its world's origin. */
MOTE_API mote_result mote_shift_origin(mote_context* context, const float offset[3]);

typedef struct mote_statistics {
    uint32_t effects;
    uint32_t instances;
    uint32_t playing_instances; /* Those that the last update simulated. */
    uint32_t sleeping_instances;
    uint32_t drawn_instances; /* In the last mote_draw. */
    uint64_t particles;       /* As the GPU last reported. */
    uint64_t gpu_bytes;
    /* These are totals since the context was created. Subtract two readings to get a frame's. */
    uint64_t dispatches;
    uint64_t draws;
    uint64_t full_screen_passes;
    uint64_t barriers;
    uint64_t uploads;
    uint64_t uploaded_bytes;
    uint64_t allocated_bytes;
    uint64_t compiled_programs; /* Those that came from `cache_folder` are not counted. */
    uint64_t killed_instances;  /* Those that did not fit the budget. */
    uint64_t reserved[7];
} mote_statistics;

MOTE_API mote_result mote_get_statistics(mote_context* context, mote_statistics* statistics);

/* --- Effects --- */

typedef struct mote_bytes {
    const void* data;
    size_t size;
} mote_bytes;

typedef struct mote_effect_desc {
    /* Supplies the files that the effect names, in place of the disk, and returns false if there is
     * none. The bytes need last only until it is called again, or the load returns. Such an effect
     * is never refreshed, so use mote_effect_reload. */
    bool (*read_file)(const char* name, mote_bytes* bytes, void* user);
    void* user;
    /* Memory for this many instances is allocated at once. Beyond that, it doubles. */
    uint32_t reserve_instances;
    /* Runs the GLSL of the effect's own module files. */
    bool allow_modules;
    /* Is asked for each texture that the effect names, and returns a GL_TEXTURE_2D or a backend's
     * texture, or 0 to have it read as a file. The texture's first row is its top. It must outlast
     * the effect. */
    uint32_t (*find_texture)(const char* name, void* user);
    uint64_t reserved[7];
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
    mote_post post; /* The effect's own post-processing. */
    uint32_t parameter_count;
    uint32_t trigger_count;
    uint64_t peak_particles; /* What an instance counts as in the budget, at the current quality. */
    uint32_t state_count;
    uint32_t sound_count;
    uint32_t bone_count; /* These two are 0 unless a module uses the effect's character. */
    uint32_t morph_target_count;
    uint64_t reserved[4];
} mote_effect_info;

/* `path` is an effect file or a bundle's folder. `desc` may be null. Every shader is compiled here.
 */
MOTE_API mote_result mote_effect_load(mote_context* context, const char* path,
                                      const mote_effect_desc* desc, mote_effect* effect);
/* The same from the text of an effect file. Its assets can come only from `read_file`. */
MOTE_API mote_result mote_effect_load_memory(mote_context* context, const void* json, size_t size,
                                             const mote_effect_desc* desc, mote_effect* effect);

/* A load in steps, in place of mote_effect_load. */
typedef struct mote_loader mote_loader;

/* Only copies its arguments, and needs no context. `desc` may be null. Returns null if out of
 * memory. */
MOTE_API mote_loader* mote_loader_create(const char* path, const mote_effect_desc* desc);
/* Reads and decodes the files, on any thread, and calls the descriptor's callbacks there. Without
 * this, the first step does it. It must have returned before the first step, which reports its
 * errors. */
MOTE_API void mote_loader_read(mote_loader* loader);
/* Works for about `seconds`, and at least compiles one program. `effect` is the null handle until
 * the effect is loaded. All steps must be on the same context. */
MOTE_API mote_result mote_loader_step(mote_context* context, mote_loader* loader, double seconds,
                                      mote_effect* effect);
/* Abandons a load that has not finished. Once it has been stepped, a loader must be destroyed on
 * its context's thread, and before that context. Null is ignored. */
MOTE_API void mote_loader_destroy(mote_loader* loader);

/* Reloads the effect if it or an asset has changed on disk. Instances play on: after an error, with
 * the last good version. A bundle that is being exported is no error, and a later call loads it.
 * `changed` may be null. */
MOTE_API mote_result mote_effect_refresh(mote_context* context, mote_effect effect, bool* changed);
/* Refreshes the effect whether or not its files have changed. It calls the `read_file` that the
 * effect was loaded with, if any, so that and its `user` must still be valid. */
MOTE_API mote_result mote_effect_reload(mote_context* context, mote_effect effect);
MOTE_API mote_result mote_effect_get_info(mote_context* context, mote_effect effect,
                                          mote_effect_info* info);

/* The strings are valid until the effect is refreshed or destroyed. */
typedef struct mote_parameter_info {
    const char* name;
    const char* description;
    uint32_t count; /* 1 for a number, 3 for a vector, and 4 for a colour. */
    float value[4]; /* The effect's own. */
    float min, max; /* Values are clamped to this range. */
    uint64_t reserved[4];
} mote_parameter_info;

/* `index` is below the effect's `parameter_count`. */
MOTE_API mote_result mote_effect_get_parameter(mote_context* context, mote_effect effect,
                                               uint32_t index, mote_parameter_info* info);
/* `index` is below the effect's `trigger_count`. The name is valid as a parameter's is. */
MOTE_API mote_result mote_effect_get_trigger(mote_context* context, mote_effect effect,
                                             uint32_t index, const char** name);
/* The same for the effect's `state_count` and `morph_target_count`. */
MOTE_API mote_result mote_effect_get_state(mote_context* context, mote_effect effect,
                                           uint32_t index, const char** name);
MOTE_API mote_result mote_effect_get_morph_target(mote_context* context, mote_effect effect,
                                                  uint32_t index, const char** name);

/* The name is valid as a parameter's is. */
typedef struct mote_bone_info {
    const char* name;
    int32_t parent; /* An earlier bone's index, or -1. */
    float rest[16]; /* From the bone's space to the effect's, in the rest pose. */
    uint64_t reserved[4];
} mote_bone_info;

/* `index` is below the effect's `bone_count`. */
MOTE_API mote_result mote_effect_get_bone(mote_context* context, mote_effect effect, uint32_t index,
                                          mote_bone_info* info);

/* A sound cue, which is the game's to play. The strings are valid as a parameter's are. */
typedef struct mote_sound_info {
    const char* name;
    const char* file; /* Relative to the effect's folder, or empty. */
    float volume;     /* From 0 to 1. */
    float pitch;      /* Multiplies the speed. */
    uint64_t reserved[4];
} mote_sound_info;

/* `index` is below the effect's `sound_count`. */
MOTE_API mote_result mote_effect_get_sound(mote_context* context, mote_effect effect,
                                           uint32_t index, mote_sound_info* info);

/* Allocates memory for this many instances, or as many as there are, and frees any beyond that. */
MOTE_API mote_result mote_effect_reserve(mote_context* context, mote_effect effect,
                                         uint32_t instances);
/* Destroys the effect with all of its instances. */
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
    uint32_t dropped; /* Spawns that exceeded the capacity. */
    bool finished;
    bool drawn; /* Whether the last mote_draw found it in view. */
    bool has_bounds;
    float bounds_min[3]; /* The corners of a box in the world that holds all that it draws. */
    float bounds_max[3];
    bool paused;
    bool asleep; /* Whether the budget has stopped it for now. */
    /* The index of its state, or -1 before the first report and once it has stopped. */
    int32_t state;
    uint64_t reserved[7];
} mote_instance_info;

/* `desc` may be null. A prewarm is spread over the next updates, unless a seek to 0 ends it at
 * once. This does not use the GPU: if the effect needs more memory, the next update allocates it.
 */
MOTE_API mote_result mote_instance_create(mote_context* context, mote_effect effect,
                                          const mote_instance_desc* desc, mote_instance* instance);
MOTE_API mote_result mote_instance_destroy(mote_context* context, mote_instance instance);

/* Returns false for an instance that has finished or been destroyed. That is never an error. */
MOTE_API bool mote_instance_is_alive(mote_context* context, mote_instance instance);

/* A paused instance is still drawn, once its prewarm is over. */
MOTE_API mote_result mote_instance_set_paused(mote_context* context, mote_instance instance,
                                              bool paused);
/* Multiplies its time, and so its steps and their cost, by 0 to 100. */
MOTE_API mote_result mote_instance_set_speed(mote_context* context, mote_instance instance,
                                             double speed);
/* A hidden instance plays on, and gives no light. */
MOTE_API mote_result mote_instance_set_visible(mote_context* context, mote_instance instance,
                                               bool visible);
/* Multiplies the colour and alpha of all its particles. */
MOTE_API mote_result mote_instance_set_tint(mote_context* context, mote_instance instance,
                                            const float color[4]);
/* A view draws the instance if their masks share a bit. An instance's mask starts as 1. */
MOTE_API mote_result mote_instance_set_mask(mote_context* context, mote_instance instance,
                                            uint32_t mask);

/* The instance travels there during the next update, and emits along the way. */
MOTE_API mote_result mote_instance_move(mote_context* context, mote_instance instance,
                                        const float transform[16]);
/* Moves the instance without emitting along the way. */
MOTE_API mote_result mote_instance_teleport(mote_context* context, mote_instance instance,
                                            const float transform[16]);

/* Takes 1 value for a number, 3 for a vector, and 3 or 4 for a colour. */
MOTE_API mote_result mote_instance_set_parameter(mote_context* context, mote_instance instance,
                                                 const char* name, const float* values,
                                                 size_t count);
/* Writes as many values as mote_instance_set_parameter takes. */
MOTE_API mote_result mote_instance_get_parameter(mote_context* context, mote_instance instance,
                                                 const char* name, float* values, size_t count);
/* Fires a trigger at a place in the world, with +Y along `up`. Either may be null, for the
 * instance's own. */
MOTE_API mote_result mote_instance_trigger(mote_context* context, mote_instance instance,
                                           const char* name, const float position[3],
                                           const float up[3]);

/* Enters a state in the next step, even if the instance is in it or has stopped. The end of the
 * state that it leaves plays meanwhile. Of several calls before one step, the last counts. */
MOTE_API mote_result mote_instance_set_state(mote_context* context, mote_instance instance,
                                             const char* name);

typedef struct mote_pose {
    /* 16 numbers for each bone, from its own space to the effect's: its model-space transform, not
     * multiplied by an inverse bind matrix. A bone that is left out follows its parent. */
    const float* bones;
    const uint32_t* bone_indices; /* Which bones those are, or null for the first `bone_count`. */
    uint32_t bone_count;
    uint32_t morph_weight_count; /* Morph targets beyond these keep the file's weights. */
    const float* morph_weights;
    bool teleport; /* Set after a cut, so that nothing is emitted along the way. */
    uint64_t reserved[4];
} mote_pose;

/* The effect's character moves to this pose during the next update. A null `pose` returns it to the
 * effect's own clip. */
MOTE_API mote_result mote_instance_set_pose(mote_context* context, mote_instance instance,
                                            const mote_pose* pose);

/* Stops scheduled spawning, and plays the end of the current state. Live particles, their children
 * and triggers carry on. */
MOTE_API mote_result mote_instance_stop(mote_context* context, mote_instance instance);
/* Stops the instance, and removes its particles at once. */
MOTE_API mote_result mote_instance_kill(mote_context* context, mote_instance instance);
/* Takes every step to that time, without events. To go back, or once stopped, it starts again where
 * it stands. */
MOTE_API mote_result mote_instance_seek(mote_context* context, mote_instance instance,
                                        double seconds);

MOTE_API mote_result mote_instance_get_info(mote_context* context, mote_instance instance,
                                            mote_instance_info* info);

/* --- Each frame --- */

/* Plays every instance on that is not paused or asleep, in view or not. It never waits for the GPU.
 */
MOTE_API mote_result mote_update(mote_context* context, double seconds);

typedef enum mote_event_kind {
    MOTE_EVENT_FIRED = 0,    /* An event module has fired, such as on a collision. */
    MOTE_EVENT_FINISHED = 1, /* Spawning has ended, and its last particle has died. */
    MOTE_EVENT_STATE = 2,    /* A state has been entered. With an empty name, it has stopped. */
    MOTE_EVENT_SOUND = 3     /* A sound cue is due. */
} mote_event_kind;

typedef struct mote_event {
    mote_event_kind kind;
    mote_instance instance; /* It may since have been destroyed. */
    void* user;
    const char* trigger; /* Or the state's or the sound cue's name. It is never null, and valid
                            until the next call for an event. */
    float position[3];   /* In the world. For one that has finished, its own. */
    float normal[3];
    float speed;      /* Of an impact along the normal, or else of the particle. */
    uint32_t firings; /* Of that trigger in that step, of which the first 64 become events. */
    const char* file; /* These three are a sound cue's, as in mote_sound_info. */
    float volume;
    float pitch;
    uint64_t reserved[2];
} mote_event;

/* Takes the oldest event, or returns false if there is none. */
MOTE_API bool mote_next_event(mote_context* context, mote_event* event);

/* A rectangle of a framebuffer, which is drawn to and read from by its first draw buffer and its
 * read buffer. On a backend, `framebuffer` is a texture that can be both sampled and drawn to. `y`
 * counts from the first row in memory, which is where the projection's y is -1. */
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

/* One of the game's lights. At a distance d, white that faces it has a radiance of
 * intensity / (pi * (d^2 + radius^2)). */
typedef struct mote_light {
    float position[3];
    float radius;
    float intensity[3];
    float range; /* It fades to nothing at this distance. 0 is never. */
    /* A spot light shines along `direction`, and fades between two angles from it, in radians. With
     * an `outer_angle` of 0, it is a point light. */
    float direction[3];
    float inner_angle;
    float outer_angle;
    uint64_t reserved[2];
} mote_light;

typedef enum mote_fog_mode {
    MOTE_FOG_LINEAR = 0, /* From none at `start` to all at `end`. */
    MOTE_FOG_EXP = 1,    /* exp(-density * d) shows through, at a distance d beyond `start`. */
    MOTE_FOG_EXP2 = 2    /* exp(-(density * d)^2) shows through. */
} mote_fog_mode;

typedef struct mote_fog {
    mote_fog_mode mode;
    float color[3];
    float start;
    float end;
    float density;
    uint64_t reserved[4];
} mote_fog;

typedef struct mote_view {
    mote_target target; /* It should hold linear light, as RGBA16F does. */
    float world_to_camera[16];
    float projection[16]; /* It may flip X or Y. */
    /* The GL_TEXTURE_2D or backend's texture that holds the target's depth, or 0. It hides
     * particles, and is what scene colliders meet. */
    uint32_t depth_texture;
    bool depth_zero_to_one; /* Whether clip-space depth starts at 0, as in Vulkan. Reversed depth
                               needs no flag. */
    bool secondary; /* Set for a mirror or a map, whose depth is not to be collided with, and whose
                       camera sets no distances. */
    float thin_beyond;    /* Instances further away draw fewer particles, and look as bright. 0 is
                             never. */
    const mote_sky* sky;  /* Null for each effect's own. */
    uint32_t mask;        /* Chooses the instances to draw. 0 is all. */
    uint32_t light_count; /* At most 256. Each instance is lit by the 8 that are strongest there. */
    const mote_light* lights;
    const mote_fog* fog; /* Null for none. */
    /* On a backend: the target holds light times this, as in an engine that pre-exposes. 0 is 1. */
    float pre_exposure;
    uint64_t reserved[4];
} mote_view;

/* Draws every instance that is in view over what the target holds. */
MOTE_API mote_result mote_draw(mote_context* context, const mote_view* view);

/* For a game without bloom and tone mapping of its own: turns linear light into sRGB, as the editor
 * does. The two are of one size, and may be the same. A null `post` is the editor's default. */
MOTE_API mote_result mote_post_process(mote_context* context, const mote_target* light,
                                       const mote_target* picture, const mote_post* post);

/* A cluster of emissive particles as one point light. At a distance d it gives intensity / (d * d +
 * radius * radius). */
typedef struct mote_lamp {
    float position[3];
    float radius;
    float intensity[3];
    mote_instance instance; /* Whose particles it stands for. */
    uint64_t reserved[1];
} mote_lamp;

/* Writes the brightest lights that each instance's light renderers made in a recent mote_draw, and
 * returns how many. */
MOTE_API size_t mote_get_lamps(mote_context* context, mote_lamp* lamps, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
