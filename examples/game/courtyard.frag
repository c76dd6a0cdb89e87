#version 450 core
// Shades the courtyard's stone in linear colour, lit by the moon and by the effects' lights.
layout(std140, binding = 0) uniform Scene {
    mat4 world_to_clip;
    vec4 lamps[8]; // A position and a radius.
    vec4 intensities[8];
    mat4 knight[8];
};

layout(location = 0) in vec3 place;
layout(location = 0) out vec4 color;

void main() {
    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
#ifdef VULKAN
    normal = -normal; // Its rows run downward.
#endif
    vec3 light = vec3(0.03, 0.04, 0.07) + vec3(0.1, 0.12, 0.18) * max(dot(normal, vec3(0.5, 0.75, 0.43)), 0.0);
    for (int i = 0; i < 8 && intensities[i] != vec4(0.0); ++i) {
        vec3 toward = lamps[i].xyz - place;
        float spread = dot(toward, toward) + lamps[i].w * lamps[i].w;
        light += intensities[i].rgb * max(dot(normal, toward) * inversesqrt(spread), 0.0) / (3.1416 * spread);
    }
    vec3 stone = floor(place - 0.01 * normal);
    color = vec4(light * (0.3 + 0.12 * fract(sin(dot(stone, vec3(12.9, 78.2, 37.7))) * 437.0)), 1.0);
}
