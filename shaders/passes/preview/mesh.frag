// Shades a mesh of the preview scene by its base colours. Both sides are drawn.
#include "lib/render/lighting.glsl"
#include "lib/render/preview_floor.glsl"
#include "lib/render/view.glsl"

uniform sampler2DArray base_color;

in vec3 position;
#ifdef SHADED
in vec3 normal;
in vec4 albedo;
#endif
#ifdef TEXTURED
in vec2 uv;
#endif

out vec4 color;

void main() {
    use_lighting_of(0u);
#ifdef SHADOW
    color = vec4(FLOOR_ALBEDO * incident_light(position, UP, 0.0, vec2(0.0, 1.0)), 1.0);
#else
    vec3 surface = albedo.rgb;
#ifdef TEXTURED
    surface *= mix(texture(base_color, vec3(uv, 0.0)).rgb, vec3(1.0), float(albedo.a < 0.0));
#endif
    vec3 face = cross(dFdx(position), dFdy(position));
    float side = dot(face, normal) * dot(face, toward_camera(position)) < 0.0 ? -1.0 : 1.0;
    color = vec4(surface * incident_light(position, normalize_or_up(normal) * side, 0.0), 1.0);
#endif
}
