// Marches each pixel's ray through a gas, up to the nearest opaque surface. With OCCLUSION, MOTION, TEMPERATURE_PASS or
// OVERDRAW it outputs that in place of colour.
#include "lib/render/fog.glsl"
#include "lib/render/lighting.glsl"
#include "lib/gas/medium.glsl"

uniform sampler2D lit_voxels;
uniform sampler2D irradiance;

out vec4 color;

#ifdef OCCLUSION
const float PIXELS = 2.0;
const float STEP_VOXELS = 2.0;
#else
const float PIXELS = 1.0;
const float STEP_VOXELS = 0.8;
#endif
const int MAX_STEPS = 4096;

// Jimenez's interleaved gradient noise, which turns the bands between steps into fine grain.
float dither_at(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

// Returns how far along `heading` the ray leaves the block that it is in.
float distance_across_block(vec3 at, vec3 heading) {
    return grid_span(fract(at * block_layout.xyz), heading * block_layout.xyz).y;
}

// Returns what a metre of gas adds to the pixel.
vec4 source_at(Instance instance, mat4 to_world, vec3 at, float depth, vec4 voxel, GasMedium medium) {
    vec3 position = (to_world * vec4(at, 1.0)).xyz;
#if defined(OCCLUSION)
    return vec4(1.0, depth, depth * depth, 0.0) * medium.extinction;
#elif defined(MOTION)
    const float INTERVAL = 2e-3;
    vec3 velocity = vec4(gas_axes() * gas_velocity_at(instance.index, at), 0.0) * instance.transform;
    vec4 now = to_clip(position);
    vec4 later = to_clip(position + velocity * INTERVAL);
    return vec4((later.xy / later.w - now.xy / now.w) * 0.5 * screen_size / INTERVAL, 1.0, 0.0) * medium.extinction;
#elif defined(TEMPERATURE_PASS)
    return vec4(vec3(voxel.y / CONSTANT_PARAMETERS.max_temperature), 1.0) * medium.extinction;
#else
    vec4 around = sample_linear(irradiance, block_layout, at);
    vec3 light = sunlight * voxel.z / voxel.w + around.rgb / max(around.a, 1e-3);
    vec3 radiance = (medium.emission + medium.scattering * light) * view_of(instance.index).tint.rgb;
    return vec4(mix(fog_color * medium.extinction, radiance, fog_transmittance(position)), medium.extinction);
#endif
}

void main() {
    Instance instance = load_instance(drawn_instance);
    EvalContext context = context_for(instance);
    mat4 to_world = grid_to_world(instance);
    mat4 to_grid = inverse(to_world);
    vec2 pixel = PIXELS * gl_FragCoord.xy;
    Ray ray = ray_through(pixel);
    vec3 origin = (to_grid * vec4(ray.origin, 1.0)).xyz;
    vec3 heading = mat3(to_grid) * ray.direction;
    vec2 span = grid_span(origin, heading);
    float from = max(span.x, 0.0);
    float to = min(span.y, opaque_depth(pixel));

    float steps = clamp(ceil((to - from) * length(heading * voxel_layout.xyz) / STEP_VOXELS), 0.0, float(MAX_STEPS));
    float step_depth = (to - from) / max(steps, 1.0);
    float step_length = step_depth * length(ray.direction) / instance.scale * view_of(drawn_instance).tint.a;
    vec4 sum = vec4(0.0);
    float transmittance = 1.0;
    for (float i = dither_at(gl_FragCoord.xy); i < steps && transmittance > 0.002;) {
        // Empty blocks are skipped in whole steps, so that the samples stay evenly spaced.
        vec3 at = origin + heading * (from + i * step_depth);
        float block_end = min(i + max(distance_across_block(at, heading) / step_depth, 0.5), steps);
        i += sample_nearest(irradiance, block_layout, at).a > 0.0 ? 0.0 : ceil(block_end - i);
        for (; i < block_end; ++i) {
            at = origin + heading * (from + i * step_depth);
            vec4 voxel = sample_linear(lit_voxels, voxel_layout, at);
            if (voxel.w > 0.0) {
                GasMedium medium = gas_medium(context, voxel.x, voxel.y);
#ifdef OCCLUSION
                float weight = step_length;
#else
                float weight = transmittance * effective_length(medium.extinction, step_length);
#endif
                sum += weight * source_at(instance, to_world, at, i * step_depth, voxel, medium);
                transmittance *= exp(-medium.extinction * step_length);
            }
        }
    }
#if defined(OCCLUSION)
    if (sum.x < 1e-3) {
        discard;
    }
    float spread = from * from + step_depth * step_depth / 12.0;
    color = vec4(sum.x, sum.y + from * sum.x, sum.z + 2.0 * from * sum.y + spread * sum.x, 0.0);
#elif defined(OVERDRAW)
    color = vec4(float(steps > 0.0));
#else
    color = is_finite(dot(sum, vec4(1.0))) ? sum : vec4(0.0);
#endif
}
