// Rotations, which are unit quaternions, and poses, which are a position and a rotation.
#include "lib/math/common.glsl"

const vec4 IDENTITY_ROTATION = vec4(0.0, 0.0, 0.0, 1.0);

vec3 rotate_by_quat(vec4 rotation, vec3 v) {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

mat3 axes_of_rotation(vec4 rotation) {
    return mat3(rotate_by_quat(rotation, vec3(1.0, 0.0, 0.0)), rotate_by_quat(rotation, UP),
                rotate_by_quat(rotation, vec3(0.0, 0.0, 1.0)));
}

vec4 inverse_rotation(vec4 rotation) {
    return vec4(-rotation.xyz, rotation.w);
}

// Returns the rotation that applies `first` and then `second`.
vec4 concat_rotations(vec4 first, vec4 second) {
    return vec4(second.w * first.xyz + first.w * second.xyz + cross(second.xyz, first.xyz),
                second.w * first.w - dot(second.xyz, first.xyz));
}

// Rotates about the vector, by its length in radians.
vec4 rotation_from_vector(vec3 spin) {
    float half_angle = 0.5 * length(spin);
    float quarter_sine = 0.5 * half_angle * sinc(0.5 * half_angle);
    return vec4(0.5 * spin * sinc(half_angle), 1.0 - 2.0 * quarter_sine * quarter_sine);
}

// The angles are in degrees about X, then Y, then Z.
vec4 rotation_from_euler(vec3 rotation) {
    vec3 angles = radians(rotation - 360.0 * round(rotation / 360.0));
    return concat_rotations(concat_rotations(rotation_from_vector(vec3(angles.x, 0.0, 0.0)),
                                             rotation_from_vector(vec3(0.0, angles.y, 0.0))),
                            rotation_from_vector(vec3(0.0, 0.0, angles.z)));
}

// Returns the shortest rotation that takes +Y to the unit vector `to`.
vec4 rotation_from_up_to(vec3 to) {
    float rise = to.y >= 0.0 ? 1.0 + to.y : dot(to.xz, to.xz) / (1.0 - to.y);
    vec4 rotation = vec4(to.z, 0.0, -to.x, rise);
    return dot(rotation, rotation) > 1e-20 ? normalize(rotation) : vec4(1.0, 0.0, 0.0, 0.0);
}

// Corrects rounding drift, and turns the zeros of an unset orientation into the identity.
vec4 normalized_rotation(vec4 rotation) {
    return abs(dot(rotation, rotation) - 1.0) < 1e-5 ? rotation
           : rotation == vec4(0.0)                   ? IDENTITY_ROTATION
                                                     : normalize(rotation);
}

vec4 partial_rotation(vec4 rotation, float fraction) {
    rotation *= rotation.w < 0.0 ? -1.0 : 1.0;
    return rotation_from_vector(normalize_or_up(rotation.xyz) * 2.0 * atan(length(rotation.xyz), rotation.w) *
                                fraction);
}

struct Pose {
    // Users' module files may read these fields, so their names cannot change.
    vec3 position;
    vec4 turn; // The rotation, as a quaternion.
};

vec3 from_pose_space(Pose pose, vec3 local) {
    return pose.position + rotate_by_quat(pose.turn, local);
}

vec3 to_pose_space(Pose pose, vec3 position) {
    return rotate_by_quat(inverse_rotation(pose.turn), position - pose.position);
}

Pose from_pose_space(Pose outer, Pose inner) {
    return Pose(from_pose_space(outer, inner.position), concat_rotations(inner.turn, outer.turn));
}

// Returns how far a point moves when its frame goes from one pose to another. It is exactly zero if they are equal.
vec3 pose_displacement(Pose from, Pose to, vec3 local) {
    return (to.position - from.position) + (rotate_by_quat(to.turn, local) - rotate_by_quat(from.turn, local));
}
