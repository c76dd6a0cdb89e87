// The `self.character` of a module with the trait "uses_character", and the order in which its surface dissolves.
#include "lib/character/poses.glsl"
#include "lib/character/skinning.glsl"
#include "lib/noise.glsl"
#include "lib/tables/height_field.glsl"

struct DissolvePattern {
    vec3 direction;
    float noise;
    float frequency;
    Table map; // In place of the noise, unless it is NO_TABLE.
};

struct PosedCharacter {
    Table mesh;
    PosePair poses;
    DissolvePattern dissolve;
};

const Table NO_TABLE = Table(-1);
const PosedCharacter NO_CHARACTER =
    PosedCharacter(NO_TABLE, PosePair(0, 0, 0.0, 1.0, 0.0), DissolvePattern(UP, 0.0, 0.0, NO_TABLE));

PosedCharacter character_at(EvalContext context, Table mesh, DissolvePattern dissolve) {
    return PosedCharacter(mesh, pose_pair_at(context), dissolve);
}

// Returns the dissolve amount, from 0 to 1, at which a point of the surface goes.
float dissolve_level(PosedCharacter character, vec3 rest_position, vec2 uv) {
    DissolvePattern pattern = character.dissolve;
    vec3 low = table_texel(character.mesh, 1).xyz;
    vec3 high = table_texel(character.mesh, 2).xyz;
    float sweep = 0.5 + dot(rest_position - 0.5 * (low + high), pattern.direction) /
                            max(dot(high - low, abs(pattern.direction)), 1e-20);
    float noise;
    if (pattern.map == NO_TABLE) {
        vec3 at = rest_position * pattern.frequency;
        noise = 0.5 + 0.36 * smooth_noise(at, 1u) + 0.14 * smooth_noise(2.7 * at, 2u);
    } else {
        noise = height_and_slopes_at(pattern.map, fract(uv) * vec2(counts_of(pattern.map).xy) - 0.5).x;
    }
    return clamp(mix(sweep, noise, pattern.noise), 1e-4, 1.0 - 1e-4);
}
