// The night sky and ground grid that effects are judged against.
uniform mat4 clip_to_world;
uniform float grid_reach; // The grid fades out over about this far from the origin.
uniform float grid_strength;

in vec2 uv;
out vec4 color;

const vec3 ZENITH = vec3(0.0010, 0.0013, 0.0026);
const vec3 HORIZON = vec3(0.0034, 0.0043, 0.0078);
const vec3 LINE = vec3(0.016, 0.019, 0.027);
const vec3 X_AXIS = vec3(0.030, 0.002, 0.002);
const vec3 Z_AXIS = vec3(0.000, 0.008, 0.040);

vec3 unproject(float depth) {
    vec4 world = clip_to_world * vec4(uv * 2.0 - 1.0, depth, 1.0);
    return world.xyz / world.w;
}

// Lines one pixel wide, which fade before they crowd together.
float lines(vec2 ground, vec2 pixel, float spacing) {
    vec2 away = abs(fract(ground / spacing + 0.5) - 0.5) * spacing;
    vec2 line = max(1.0 - away / pixel, 0.0) * (1.0 - smoothstep(0.03, 0.3, pixel / spacing));
    return max(line.x, line.y);
}

void main() {
    vec3 origin = unproject(-1.0);
    vec3 ray = normalize(unproject(0.98) - origin);
    float reach = -origin.y / ray.y;
    vec2 ground = origin.xz + ray.xz * reach;
    vec2 pixel = max(fwidth(ground), 1e-9);

    float haze = 1.0 - abs(ray.y);
    vec3 light = mix(ZENITH, HORIZON, haze * haze * haze);
    if (reach > 0.0 && reach < 1e7) {
        vec2 axes = max(1.0 - abs(ground) / pixel, 0.0);
        vec3 grid = LINE * max(0.5 * lines(ground, pixel, 1.0), lines(ground, pixel, 10.0)) +
                    X_AXIS * axes.y + Z_AXIS * axes.x;
        light += grid * grid_strength * exp(-dot(ground, ground) / (grid_reach * grid_reach));
    }
    color = vec4(light, 1.0);
}
