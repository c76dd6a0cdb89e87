// Intersects the line through two points with shapes of radius 1. An interval is the pair of line parameters between
// which the line is inside the shape. If the line misses, the first is greater than the second.
const vec2 WHOLE_LINE = vec2(-1e30, 1e30);

vec2 intersect_intervals(vec2 a, vec2 b) {
    return vec2(max(a.x, b.x), min(a.y, b.y));
}

// With some axes zeroed, this also intersects a cylinder or a slab.
vec2 sphere_interval(vec3 from, vec3 to) {
    vec3 direction = to - from;
    float square = dot(direction, direction);
    float closest = square > 1e-20 ? -dot(from, direction) / square : 0.0;
    vec3 nearest = from + direction * closest;
    float depth = 1.0 - dot(nearest, nearest);
    return depth <= 0.0     ? WHOLE_LINE.yx
           : square > 1e-20 ? closest + vec2(-1.0, 1.0) * sqrt(depth / square)
                            : WHOLE_LINE;
}

vec2 masked_sphere_interval(vec3 from, vec3 to, vec3 axes) {
    return sphere_interval(from * axes, to * axes);
}

// For an extinction module that kills outside a shape: returns where a path that ends outside left the shape.
float exit_fraction(vec2 interval) {
    return interval.x > interval.y || interval.x > 1.0 ? 0.0 : interval.y < 1.0 ? max(interval.y, 0.0) : NOT_CROSSED;
}

// For an extinction module that kills inside a shape. A path that only leaves the shape does not count.
float entry_fraction(vec2 interval) {
    return interval.x > interval.y || interval.x > 1.0 || (interval.x <= 0.0 && interval.y <= 1.0)
               ? NOT_CROSSED
               : max(interval.x, 0.0);
}
