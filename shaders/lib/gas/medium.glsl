// How a gas_volume renderer turns smoke and temperature into a participating medium. Lengths are in effect space.
#include "lib/gas/atlas.glsl"
#include "lib/gas/fields.glsl"
#include "lib/stages/renderer.glsl"

uniform uint drawn_instance;
uniform vec4 voxel_layout;
uniform vec4 block_layout; // Blocks are coarse voxels, for light that varies slowly and for skipping empty space.

// Returns a black body's colour, by a fit to the Planckian locus, times its power by the Stefan-Boltzmann law. It is
// white at 6500 K and above, and its red is 1 at 1500 K.
vec3 blackbody(float kelvin) {
    float power = kelvin * kelvin / (1500.0 * 1500.0);
    return exp(-vec3(0.0, 3900.0, 10500.0) * max(1.0 / kelvin - 1.0 / 6500.0, 0.0)) * power * power;
}

EvalContext context_for(Instance instance) {
    EvalContext context = BLANK_CONTEXT;
    context.seed = instance.seed;
    context.instance = instance.index;
    context.schedule = clamp(instance.from / instance.period, 0.0, 1.0);
    context.phase = context.schedule;
    context.clock = instance.clock;
    return context;
}

struct GasMedium {
    float extinction; // Per metre, as are the others.
    vec3 scattering;
    vec3 emission;
};

GasMedium gas_medium(EvalContext context, float smoke, float temperature) {
    Parameters_gas_volume self = PARAMETERS_FOR(context);
    context.phase = min(smoke, 1.0);
    vec4 albedo = PARAMETERS_FOR(context).smoke_color;
    context.phase = min(temperature / self.max_temperature, 1.0);
    vec4 flame = PARAMETERS_FOR(context).flame_color;
    // A black body begins to glow at about 800 K. Gas that is no hotter than the air never does.
    bool is_blackbody = self.flame == GAS_VOLUME_FLAME_BLACKBODY;
    flame.a *= is_blackbody ? smoothstep(700.0, 1200.0, AIR_TEMPERATURE + temperature) : smoothstep(0.0, 0.02, context.phase);
    flame.rgb *= is_blackbody ? blackbody(AIR_TEMPERATURE + temperature) : vec3(1.0);

    float soot = self.smoke_opacity * smoke * albedo.a;
    float extinction = soot + self.flame_opacity * flame.a;
    return GasMedium(extinction, soot * albedo.rgb * (1.0 - min(flame.a, 1.0)),
                     flame.rgb * self.flame_brightness * (self.flame_opacity + soot) * flame.a);
}

// From the grid, which runs from 0 to 1, to the world.
mat4 grid_to_world(Instance instance) {
    return transpose(mat4(instance.transform)) * gas_to_effect *
           mat4(vec4(gas_grid.x, 0.0, 0.0, 0.0), vec4(0.0, gas_grid.y, 0.0, 0.0), vec4(0.0, 0.0, gas_grid.z, 0.0), vec4(0.0, 0.0, 0.0, 1.0));
}

// Returns the multiples of `direction` at which a line enters and leaves the grid.
vec2 grid_span(vec3 origin, vec3 direction) {
    direction = mix(direction, vec3(1e-9), lessThan(abs(direction), vec3(1e-9)));
    vec3 enters = min(-origin / direction, (1.0 - origin) / direction);
    vec3 leaves = max(-origin / direction, (1.0 - origin) / direction);
    return vec2(max(enters.x, max(enters.y, enters.z)), min(leaves.x, min(leaves.y, leaves.z)));
}

// Returns the integral of the transmittance along a path through an even medium.
float effective_length(float extinction, float path) {
    float depth = extinction * path;
    return depth < 0.01 ? path * (1.0 - 0.5 * depth) : (1.0 - exp(-depth)) / extinction;
}
