// The force law that the point and line attractors share.

// Returns the core radius, widened if an oscillation inside the core would be too fast for the substeps to resolve.
float resolvable_core(float core, float strength, float falloff) {
    const float MAX_RADIANS_PER_STEP = 2.0;
    float frequency = MAX_RADIANS_PER_STEP * emitter.step_rate;
    return falloff < 0.0 ? core
                         : max(core, pow(abs(strength) / (frequency * frequency) + 1e-30, 1.0 / (falloff + 1.0)));
}

// Returns an attractor's acceleration. A `range` of zero is unlimited.
vec3 attractor_pull(vec3 inward, float strength, float falloff, float core, float range) {
    float dist = length(inward);
    float fade = range > 0.0 ? 1.0 - smoothstep(0.75 * range, range, dist) : 1.0;
    dist = max(dist, resolvable_core(core, strength, falloff));
    // The inverse square is a special case, to avoid the rounding error of pow.
    return inward * (strength * fade / (falloff == 2.0 ? dist * dist * dist : pow(dist, falloff + 1.0)));
}

// Returns how fast the pull changes at the closest approach, on a path along which `inward` shrinks by `travel`. That
// is the frequency of oscillation there or, for a fast particle, a mean of that and the rate at which it passes.
float attractor_stiffness(vec3 inward, vec3 travel, float speed, float strength, float falloff, float core,
                          float range) {
    float along = clamp(dot(inward, travel) / max(dot(travel, travel), 1e-20), 0.0, 1.0);
    float nearest = max(length(inward - travel * along), resolvable_core(core, strength, falloff));
    float gradient = abs(strength) * max(abs(falloff), 1.0) * pow(nearest, -1.0 - falloff);
    float passing = abs(falloff + 1.0) * speed / nearest;
    return range > 0.0 && nearest > range ? 0.0 : max(sqrt(gradient), pow(gradient * passing + 1e-20, 1.0 / 3.0));
}
