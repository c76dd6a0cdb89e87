// Makes a particle's SurfaceVaryings.
#include "lib/render/surface_varyings.glsl"
#include "lib/stages/renderer.glsl"

#include "generated/material_values"
#ifndef HAS_MATERIAL
#define vertex_offset_of(p) vec3(0.0)
#endif

uniform float frame_count;

float frame_of(FlipbookParameters self, RenderParticle s, float random) {
    float frame = self.has_frame ? self.frame
                  : self.has_frame_rate
                      ? self.frame_rate * s.context.particle.age
                      : s.context.phase * (self.loop || !self.blend_frames ? frame_count : frame_count - 1.0);
    return frame + (self.random_start ? floor(random * frame_count) : 0.0);
}

// Fills in every member from the particle. The caller then sets the position, normal and UV of its vertex.
SurfaceVaryings varyings_of(RenderParticle s) {
    SurfaceParameters surface = PARAMETERS_FOR(s.context).surface;
    vec4 randoms = random4(PARAMETERS_FOR(s.context).random, 0u);
    SurfaceVaryings p;
    p.position = s.position;
    p.normal = UP;
    p.uv = vec2(0.0);
    p.color = s.color;
    p.frame = s.untextured ? UNTEXTURED_FRAME : frame_of(PARAMETERS_FOR(s.context).flipbook, s, randoms.x);
    p.dissolve = surface.dissolve;
    p.lit = surface.lit * (1.0 - s.emissive);
    p.age = s.context.particle.age;
    p.random = randoms.y;
    p.scale = s.scale;
    p.instance = float(s.context.instance);
#ifdef HAS_MATERIAL
    ParticleSnapshot particle = s.context.particle;
    p.particle = vec4(s.context.phase, particle.lifetime, particle.size, length(particle.velocity));
    // A surface that joins several particles has one set of random values.
#if defined(DRAWS_STRIPS)
    p.birth = split_birth(s.strip_id.y);
#elif defined(DRAWS_FABRIC)
    p.birth = split_birth(particle.birth / emitter.birth_group_size);
#else
    p.birth = split_birth(particle.birth);
#endif
#endif
#ifdef MOTION_VECTORS
    p.velocity = s.velocity;
    p.stretch = vec2(0.0);
#endif
#ifdef IS_TREE
    p.half_width = 0.5;
#endif
    return p;
}
