// Fills the voxels that are drawn: smoke, temperature, fuel and extinction.
#include "lib/gas/medium.glsl"

uniform sampler2D irradiance;

out vec4 color;

void main() {
    vec3 at = (vec3(voxel_of_pixel(voxel_layout, gl_FragCoord.xy)) + 0.5) / voxel_layout.xyz;
    if (at.z > 1.0 || sample_nearest(irradiance, block_layout, at).a == 0.0) {
        discard;
    }
    Instance instance = load_instance(drawn_instance);
    vec3 contents = drawn_contents_at(instance, at);
    float extinction = gas_medium(context_for(instance), contents.SMOKE, contents.TEMPERATURE).extinction;
    color = min(vec4(contents.SMOKE, contents.TEMPERATURE, contents.FUEL, extinction), 6e4);
}
