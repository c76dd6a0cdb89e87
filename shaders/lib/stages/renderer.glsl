// A renderer module says how a particle is drawn. A program holds just one of them. What it defines
// follows from what its header says that it `draws`:
//     quads    Quad apply(Parameters self, Shown s)
//     strips   vec4 apply(Parameters self, Shown s, out float width), which gives the colour
//     meshes   Vertex apply(Parameters self, Shown s, int vertex)
//     strands, trees   what draw/trace.comp and forest/sprig.comp call
//     volume   Matter apply(Parameters self, Shown s)
//     light    vec3 apply(Parameters self, Shown s), which gives radiance × area
//     liquid   float apply(Parameters self, Shown s), which gives a ball's radius
// Each also says how far from the particle it may draw, from any side:
//     float reach(Parameters self, Shown s)
#include "lib/draw/shown.glsl"

struct Quad {
    vec3 centre;
    vec3 right, up; // From the centre to the edges.
    float strength; // Below 1 where the same light has been spread over more.
};

struct Vertex {
    vec3 place;
    vec3 normal;
    vec2 uv;
};

struct Matter {
    float area; // The cross-section with which it stops light.
    vec3 albedo;
    vec3 glow; // The radiance of a thick body of it.
};

// How far a particle has come while a shutter was open for some sixtieths of a second.
vec3 travel_of(Shown s, float shutter) {
    return s.velocity * min(shutter / 60.0, s.draw.subject.age);
}

#include "generated/renderer"

#define VALUES renderer_values_0
// For what is the same for every particle. Its switches are known when the program is compiled.
#define SETTINGS VALUES(BLANK_DRAW)

#if defined(DRAWS_QUADS) || defined(DRAWS_STRANDS)
#define can_thin() (SETTINGS.surface.blend != SURFACE_BLEND_CUTOUT)
#else
#define can_thin() false
#endif
