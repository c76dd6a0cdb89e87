// Lights the smoothed surface, over a copy of what was behind it.
#include "lib/draw/lighting.glsl"
#include "lib/draw/view.glsl"

uniform sampler2D depths;
uniform sampler2D thickness; // In alpha, with colour times that.
uniform sampler2D behind;
uniform float clarity;
uniform float murk;
uniform float gloss;
uniform float refraction;

out vec4 color;

// With its depth in w, which is very far if there is no liquid.
vec4 surface_at(vec2 pixel) {
    vec2 texel = texelFetch(depths, clamp(ivec2(pixel), ivec2(0), ivec2(screen_size) - 1), 0).xy;
    Ray ray = ray_through(pixel);
    return vec4(ray.origin + ray.way * texel.x, texel.y > 0.0 ? texel.x : FURTHEST);
}

// From the neighbours that are on the same side of any outline.
vec3 slope_along(vec4 middle, vec2 way, float radius) {
    vec4 ahead = surface_at(gl_FragCoord.xy + way) - middle;
    vec4 back = middle - surface_at(gl_FragCoord.xy - way);
    vec2 drops = abs(vec2(ahead.w, back.w));
    return max(drops.x, drops.y) < radius ? ahead.xyz + back.xyz
           : min(drops.x, drops.y) > 0.5 * FURTHEST ? mat2x3(camera) * way
           : drops.x < drops.y ? ahead.xyz : back.xyz;
}

void main() {
    float radius = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).y;
    if (radius == 0.0) {
        discard;
    }
    vec4 place = surface_at(gl_FragCoord.xy);
    vec3 normal = direction_or_up(cross(direction_or_up(slope_along(place, vec2(1.0, 0.0), radius)), direction_or_up(slope_along(place, vec2(0.0, 1.0), radius))));
    vec3 toward = toward_camera(place.xyz);
    float pixel = metres_a_pixel(place.xyz);

    // The sum of balls is lumpy, so it is read over the width of one.
    vec4 stuff = vec4(0.0);
    for (int tap = 0; tap < 8; ++tap) {
        vec2 aside = on_circle(float(tap) * 0.381966) * sqrt((float(tap) + 0.5) / 8.0);
        stuff += textureLod(thickness, (gl_FragCoord.xy + aside * radius / pixel) / screen_size, 0.0) / 8.0;
    }
    vec3 tint = stuff.rgb / max(stuff.a, 1e-9);
    float deep = stuff.a / clarity;

    vec3 bent = refract(-toward, normal, 0.75) + toward;
    vec2 shift = refraction * min(stuff.a, 6.0 * radius) * (bent * mat2x3(camera)) / pixel;
    vec4 seen = textureLod(behind, (gl_FragCoord.xy + shift) / screen_size, 0.0);
    vec3 passing = pow(clamp(tint, 1e-4, 1.0), vec3(deep)) * exp(-4.0 * murk * deep);
    float scattered = 1.0 - exp(-4.0 * murk * deep);
    vec3 body = seen.rgb * passing + tint * light_on(place.xyz, normal, 0.6) * scattered;

    vec3 mirrored = reflect(-toward, normal);
    float grazing = 1.0 - clamp(dot(normal, toward), 0.0, 1.0);
    float fresnel = min(gloss * (0.03 + 0.97 * pow(grazing, 5.0)), 1.0);
    vec3 around = mix(0.7 * body, 1.5 * sky_toward(mirrored), smoothstep(-0.15, 0.05, mirrored.y));
    float glint = pow(max(dot(mirrored, sun_axes[2].xyz), 0.0), 120.0) * 3.0 * gloss * exp(-shade_at(place.xyz));
    color = vec4(mix(body, around, fresnel) + sunlight * glint,
                 1.0 - (1.0 - seen.a) * (1.0 - fresnel) * dot(passing, vec3(1.0 / 3.0)));
    gl_FragDepth = place.w / FURTHEST;
}
