// How an instance is drawn in the current view. render/instance_views.hpp fills the table. HOSTED means that a game is
// drawing, which may add a tint, lights and fog.
struct InstanceView {
    uint rank;          // Its place from far to near. Those that only give light come after all that are drawn.
    float lod_fraction; // The fraction of the particles that is drawn, or 0 if the instance is culled.
    int shadow_grid;    // Negative if it has none.
    vec4 tint;
    uvec4 host_lights; // Eight 16-bit indices, which end early with NO_HOST_LIGHT.
};

const uint NO_RANK = 0xFFFFFFFFu;
const uint NO_HOST_LIGHT = 0xFFFFu;
const int INSTANCE_VIEW_TEXELS = 3;

UPLOADED_BUFFER(instance_views);

InstanceView view_of(uint instance) {
    int first = int(instance) * INSTANCE_VIEW_TEXELS;
    uvec4 words = UPLOADED_FETCH(instance_views, first);
    vec4 tint = vec4(1.0);
#ifdef HOSTED
    tint = uintBitsToFloat(UPLOADED_FETCH(instance_views, first + 1));
#ifdef PREMULTIPLIED
    tint.rgb *= tint.a;
#endif
#endif
    return InstanceView(words.x, uintBitsToFloat(words.y), int(words.z), tint, UPLOADED_FETCH(instance_views, first + 2));
}

uint instance_of_rank(uint rank) {
    return UPLOADED_FETCH(instance_views, int(rank) * INSTANCE_VIEW_TEXELS).w;
}
