// Places and turns. A turn is a unit quaternion.
#include "lib/math.glsl"

const vec4 NO_TURN = vec4(0.0, 0.0, 0.0, 1.0);

vec3 turned(vec4 turn, vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

vec4 reversed(vec4 turn) {
    return vec4(-turn.xyz, turn.w);
}

// `first`, and then `second`.
vec4 then(vec4 first, vec4 second) {
    return vec4(second.w * first.xyz + first.w * second.xyz + cross(second.xyz, first.xyz),
                second.w * first.w - dot(second.xyz, first.xyz));
}

// About a vector, by its length in radians.
vec4 turn_by(vec3 spin) {
    float half_angle = 0.5 * length(spin);
    float quarter_sine = 0.5 * half_angle * sinc(0.5 * half_angle);
    return vec4(0.5 * spin * sinc(half_angle), 1.0 - 2.0 * quarter_sine * quarter_sine);
}

// Degrees about X, then Y, then Z.
vec4 turn_of(vec3 rotation) {
    vec3 angles = radians(rotation - 360.0 * round(rotation / 360.0));
    return then(then(turn_by(vec3(angles.x, 0.0, 0.0)), turn_by(vec3(0.0, angles.y, 0.0))),
                turn_by(vec3(0.0, 0.0, angles.z)));
}

// The shortest turn that takes +Y to the unit vector `to`.
vec4 turn_toward(vec3 to) {
    float rise = to.y >= 0.0 ? 1.0 + to.y : dot(to.xz, to.xz) / (1.0 - to.y);
    vec4 turn = vec4(to.z, 0.0, -to.x, rise);
    return dot(turn, turn) > 1e-20 ? normalize(turn) : vec4(1.0, 0.0, 0.0, 0.0);
}

// Mends rounding, and the zeros that a particle has before it is given a turn.
vec4 turn_or_none(vec4 turn) {
    return abs(dot(turn, turn) - 1.0) < 1e-5 ? turn : turn == vec4(0.0) ? NO_TURN : normalize(turn);
}

vec4 part_of_turn(vec4 turn, float share) {
    turn *= turn.w < 0.0 ? -1.0 : 1.0;
    return turn_by(direction_or_up(turn.xyz) * 2.0 * atan(length(turn.xyz), turn.w) * share);
}

struct Pose {
    vec3 position;
    vec4 turn;
};

vec3 out_of(Pose pose, vec3 local) {
    return pose.position + turned(pose.turn, local);
}

vec3 into(Pose pose, vec3 place) {
    return turned(reversed(pose.turn), place - pose.position);
}

Pose out_of(Pose outer, Pose inner) {
    return Pose(out_of(outer, inner.position), then(inner.turn, outer.turn));
}

// How far a point that is fixed to something moves with it. It is exactly zero if that is still.
vec3 carried_by(Pose from, Pose to, vec3 local) {
    return (to.position - from.position) + (turned(to.turn, local) - turned(from.turn, local));
}
