// Shades the smoothed liquid surface, over a copy of the background.
#define HOSTED
#include "lib/render/fog.glsl"
#include "lib/render/lighting.glsl"
#include "lib/render/view.glsl"

uniform sampler2D depths;
uniform sampler2D thickness; // Alpha is the thickness, and the colour is premultiplied by it.
uniform sampler2D background;
uniform float clarity;
uniform float murk;
uniform float gloss;
uniform float refraction;

out vec4 color;

// Returns the world position, and in w the view depth, which is the maximum where there is no liquid.
vec4 surface_at(vec2 pixel) {
    vec2 texel = texelFetch(depths, clamp(ivec2(pixel), ivec2(0), ivec2(screen_size) - 1), 0).xy;
    Ray ray = ray_through(pixel);
    return vec4(ray.origin + ray.direction * texel.x, texel.y > 0.0 ? texel.x : MAX_VIEW_DEPTH);
}

// Uses the neighbouring pixels that are on the same side of any silhouette.
vec3 slope_along(vec4 centre, vec2 direction, float radius) {
    vec4 ahead = surface_at(gl_FragCoord.xy + direction) - centre;
    vec4 back = centre - surface_at(gl_FragCoord.xy - direction);
    vec2 depth_steps = abs(vec2(ahead.w, back.w));
    return max(depth_steps.x, depth_steps.y) < radius                 ? ahead.xyz + back.xyz
           : min(depth_steps.x, depth_steps.y) > 0.5 * MAX_VIEW_DEPTH ? mat2x3(camera) * direction
           : depth_steps.x < depth_steps.y                            ? ahead.xyz
                                                                      : back.xyz;
}

void main() {
    float radius = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).y;
    if (radius == 0.0) {
        discard;
    }
    use_lighting_of(uint(texelFetch(depths, ivec2(gl_FragCoord.xy), 0).z));
    vec4 position = surface_at(gl_FragCoord.xy);
    vec3 normal = normalize_or_up(cross(normalize_or_up(slope_along(position, vec2(1.0, 0.0), radius)),
                                        normalize_or_up(slope_along(position, vec2(0.0, 1.0), radius))));
    normal *= view_handedness();
    vec3 to_camera = toward_camera(position.xyz);
    float pixel = metres_per_pixel(position.xyz);

    // The summed thickness of the spheres is lumpy, so it is averaged over the width of one sphere.
    vec4 tint_and_amount = vec4(0.0);
    for (int tap = 0; tap < 8; ++tap) {
        vec2 lateral = unit_circle_point(float(tap) * 0.381966) * sqrt((float(tap) + 0.5) / 8.0);
        tint_and_amount += sample_image(thickness, screen_size, gl_FragCoord.xy + lateral * radius / pixel) / 8.0;
    }
    vec3 tint = tint_and_amount.rgb / max(tint_and_amount.a, 1e-9);
    float optical_depth = tint_and_amount.a / clarity;

    vec3 refraction_offset = refract(-to_camera, normal, 0.75) + to_camera;
    vec2 shift = refraction * min(tint_and_amount.a, 6.0 * radius) * (refraction_offset * mat2x3(camera)) / pixel;
    vec4 refracted = sample_image(background, screen_size, gl_FragCoord.xy + shift);
    vec3 transmittance = pow(clamp(tint, 1e-4, 1.0), vec3(optical_depth)) * exp(-4.0 * murk * optical_depth);
    float scattered = 1.0 - exp(-4.0 * murk * optical_depth);
    vec3 body = refracted.rgb * transmittance + tint * incident_light(position.xyz, normal, 0.6) * scattered;

    vec3 reflected = reflect(-to_camera, normal);
    float grazing = 1.0 - clamp(dot(normal, to_camera), 0.0, 1.0);
    float fresnel = min(gloss * (0.03 + 0.97 * pow(grazing, 5.0)), 1.0);
    vec3 environment = mix(0.7 * body, 1.5 * sky_radiance(reflected), smoothstep(-0.15, 0.05, reflected.y));
    float specular =
        pow(max(dot(reflected, sun_axes[2].xyz), 0.0), 120.0) * 3.0 * gloss * exp(-shadow_depth_at(position.xyz));
    color = vec4(mix(body, environment, fresnel) + sunlight * specular,
                 1.0 - (1.0 - refracted.a) * (1.0 - fresnel) * dot(transmittance, vec3(1.0 / 3.0)));
    color.rgb = mix(fog_color, color.rgb, fog_transmittance(position.xyz));
    gl_FragDepth = encode_depth(position.w, is_orthographic());
}
