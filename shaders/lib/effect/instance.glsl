// An instance is one playing copy of an effect. sim/instance_buffers.cpp fills the table of them.
#include "generated/constants"
#include "lib/math/pose.glsl"

struct Instance {
    uint index;
    uint seed;
    uint tick;
    vec2 clock;          // The time at the start of the step in seconds, as a multiple of 64 and a remainder.
    float lag;           // How far the frame's time is behind the simulated state, as a fraction of a step.
    bool stepping;       // Whether the instance takes part in this step.
    bool stopped;        // Whether its schedule has stopped spawning.
    bool reports_events; // Whether its trigger events are reported to the host.
    bool shown_at_start; // Whether a frame showed the particles spawned at time zero, at an age of zero.
    bool needs_reset;    // Whether its slices and trigger queues still hold an earlier play.
    bool measured;       // Whether it is at rest, and the host has its bounds.
    uint quality;
    uint loops;          // How many times the spawn schedule has restarted.
    float period;        // The schedule's length in steps.
    bool looping;
    float from, to;       // The part of the schedule that this step covers, in steps.
    float scale;          // The scale of `transform`.
    mat3x4 transform;     // From effect space to world space. Multiply with the vector on the left.
    vec3 camera_position; // In effect space.
    float zoom;           // How many screen heights one metre covers, at a distance of 1 m.
    bool orthographic;    // If set, `zoom` holds at any distance.
    Pose previous;        // Effect space at the start of this step, relative to effect space at its end.
    Pose before_teleport; // Like `previous`, but including any teleport, which does not count as motion.
    mat3 stretch;         // The change of scale, or the mirroring, that comes before `before_teleport`.
    bool is_stretched;
    mat3 world_axes;     // The world's axes in effect space, as it is at the end of this step.
    float view_distance; // From the game's camera. It is negative if that is not known.
    int state;           // The current state, or -1 once the instance has stopped.
    uint state_steps;    // How long ago the emitter's state, or else the current one, was entered.
    uint schedule_steps; // How long ago the schedule began.
    bool in_state;       // Whether the schedule is a section of a state.
};

// For an emitter in a state or with a schedule of its own, this replaces the schedule by the one that it follows.
#include "generated/states"

UPLOADED_BUFFER(instances);
UPLOADED_BUFFER(named_values);

const int INSTANCE_TEXELS = 20;

#ifdef MOTION_VECTORS
// Motion vectors are computed by evaluating everything again, this many seconds later.
const float MOTION_INTERVAL = 2e-3;
float steps_later = 0.0; // Non-zero during that second evaluation.
#else
const float steps_later = 0.0;
#endif

// While this is set, a step starts with the bones where the step before left them, even if they have been teleported.
bool reads_last_pose = false;

Instance load_instance(uint index) {
    uvec4 words[INSTANCE_TEXELS];
    vec4 reals[INSTANCE_TEXELS];
    for (int i = 0; i < INSTANCE_TEXELS; ++i) {
        words[i] = UPLOADED_FETCH(instances, int(index) * INSTANCE_TEXELS + i);
        reals[i] = uintBitsToFloat(words[i]);
    }
#ifdef DRAWN_AT_TELEPORT
    // These particles go with a teleport, so they are drawn there even before the next step.
    mat3x4 transform = mat3x4(reals[17], reals[18], reals[19]);
    float scale = reals[11].w;
#else
    mat3x4 transform = mat3x4(reals[3], reals[4], reals[5]);
    float scale = reals[2].z;
#endif
    uint flags = words[1].x;
    Instance instance = Instance(index, words[0].x, words[0].y, vec2(reals[0].z, reals[9].w), reals[0].w - steps_later,
                    (flags & 1u) != 0u, (flags & 2u) != 0u, (flags & 4u) != 0u, (flags & 8u) != 0u, (flags & 16u) != 0u,
                    (flags & 64u) != 0u, flags >> 7u, words[1].y, reals[1].z, words[1].w != 0u, reals[2].x, reals[2].y, scale, transform,
                    reals[6].xyz, reals[6].w, words[2].w != 0u, Pose(reals[7].xyz, reals[8]),
                    Pose(reals[9].xyz, reals[10]), mat3(reals[11].xyz, reals[12].xyz, reals[13].xyz),
                    (flags & 32u) != 0u, mat3(reals[14].xyz, reals[15].xyz, reals[16].xyz), reals[7].w,
                    (flags & 2u) != 0u ? -1 : 0, words[0].y, words[0].y, false);
#ifdef HAS_STATES
    follow_emitter_schedule(instance);
#endif
#ifdef HAS_OWN_SCHEDULE
    follow_own_schedule(instance);
#endif
    return instance;
}

vec4 named_value(uint instance, int parameter) {
    return uintBitsToFloat(UPLOADED_FETCH(named_values, int(instance) * MAX_NAMED_PARAMETERS + parameter));
}

// During a step, positions are in effect space as it is at the end of the step. This converts from the space at its
// start. Pass a w of 0 for a vector.
vec3 from_previous_space(Instance instance, vec4 position) {
    return instance.before_teleport.position * position.w +
           rotate_by_quat(instance.before_teleport.turn, instance.stretch * position.xyz);
}

vec3 from_previous_direction(Instance instance, vec3 direction) {
    direction = from_previous_space(instance, vec4(direction, 0.0));
    return instance.is_stretched ? normalize(direction) : direction;
}

vec3 effect_to_world(Instance instance, vec4 position) {
    vec3 at = rotate_by_quat(inverse_rotation(instance.before_teleport.turn),
                             position.xyz - instance.before_teleport.position * position.w);
    return vec4(instance.is_stretched ? inverse(instance.stretch) * at : at, position.w) * instance.transform;
}

vec3 world_to_effect(Instance instance, vec4 position) {
    return from_previous_space(instance, inverse(transpose(mat4(instance.transform))) * position);
}
