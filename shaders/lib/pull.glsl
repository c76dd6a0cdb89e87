// An attractor's acceleration. A `reach` of zero is endless.
vec3 pull(vec3 inward, float strength, float falloff, float core, float reach) {
    float away = length(inward);
    float fade = reach > 0.0 ? 1.0 - smoothstep(0.75 * reach, reach, away) : 1.0;
    away = max(away, core);
    // The inverse square is spared the rounding of a power.
    return inward * (strength * fade / (falloff == 2.0 ? away * away * away : pow(away, falloff + 1.0)));
}
