// The placement and inherit stages: where an emitter is relative to its source, and what its particles inherit from the
// source. Each emitter has exactly one module of each, and they define:
//     Placement apply(Parameters self)
//     Inheritance apply(Parameters self)
#include "lib/spawn/source.glsl"

struct Placement {
    Pose pose;
    vec3 scale;
    bool scales_normals;
};

struct Inheritance {
    float position, velocity, color, size, orientation, shape_by_size, births_by_size;
};

#include "generated/inherit"
#include "generated/placement"

#define RUN(values, index) return apply(values(context));
Placement placement_of(EvalContext context){FOR_EACH_PLACEMENT(RUN)}

Inheritance inheritance_of(EvalContext context) {
    FOR_EACH_INHERIT(RUN)
}
#undef RUN

// Returns the pose that the emitter's placement is relative to.
Pose base_pose_of(Source source, float moment, Inheritance inheritance) {
#ifdef PARENT_HAS_orientation
    vec4 rotation = partial_rotation(source.orientation, inheritance.orientation);
#elif defined(HAS_PARENT)
    vec4 rotation = IDENTITY_ROTATION;
#else
    vec4 rotation = source.instance.previous.turn;
    rotation = rotation == IDENTITY_ROTATION ? rotation : normalize(mix(rotation, IDENTITY_ROTATION, moment));
#endif
    return Pose(snapshot_at(source, moment).position * inheritance.position, rotation);
}

// Returns the velocity that the placement alone gives to a point of the emitter. A jump in the placement, or a restart
// of the schedule, gives no velocity.
vec3 placement_velocity(Source source, float moment, vec3 point) {
    const float STEPS = 0.25;
    EvalContext now = context_at(source, moment);
    vec3 positions[3];
    for (int i = 0; i < 3; ++i) {
        float steps = STEPS * float(i - 1);
        EvalContext context = now;
        context.phase += steps / source.duration;
        context.schedule += steps / source.instance.period;
        context.clock.y += steps / emitter.step_rate;
        context.particle.age += steps / emitter.step_rate;
        positions[i] = from_pose_space(placement_of(context).pose, point);
    }
    vec3 behind = positions[1] - positions[0];
    vec3 ahead = positions[2] - positions[1];
    vec3 slower = dot(behind, behind) < dot(ahead, ahead) ? behind : ahead;
    vec3 move = distance(behind, ahead) < 0.05 * length(slower) ? 0.5 * (behind + ahead) : slower;
    move = now.phase * source.duration < STEPS ? ahead : (1.0 - now.phase) * source.duration < STEPS ? behind : move;
    return move * emitter.step_rate / STEPS;
}

// Returns whether the placement covers `chord` between two moments by a jump rather than by moving.
bool is_jump(Source source, float from, float to, vec3 chord) {
    float max_speed = 0.0;
    for (float along = 0.0; along <= 1.0; along += 0.5) {
        max_speed = max(max_speed, length(placement_velocity(source, mix(from, to, along), vec3(0.0))));
    }
    return length(chord) > 2.0 * max_speed * (to - from) / emitter.step_rate + 1e-4;
}

// Returns how far the emitter moves in this step.
float distance_travelled(Source source) {
    Pose from = placement_of(context_at(source, source.from)).pose;
    vec3 own = placement_of(context_at(source, source.to)).pose.position - from.position;
    if (is_jump(source, source.from, source.to, own)) {
        own = placement_velocity(source, 0.5 * (source.from + source.to), vec3(0.0)) * (source.to - source.from) /
              emitter.step_rate;
    }
    Inheritance inheritance = inheritance_of(context_at(source, source.from));
    Pose base = base_pose_of(source, source.from, inheritance);
    return length(base_pose_of(source, source.to, inheritance).position - base.position +
                  rotate_by_quat(base.turn, own));
}
