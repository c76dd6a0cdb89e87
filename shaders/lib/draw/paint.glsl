// What a particle hands to the pixels of its quad, strip or mesh.
#include "lib/stages/renderer.glsl"

struct Paint {
    vec3 place;
    vec3 normal;
    vec2 uv; // From the picture's top left.
    vec4 color;
    float frame;
    float dissolve;
    float lit;
    float age;
    float chance; // A random number of the particle's own.
    float scale;
#ifdef MOTION
    vec3 velocity;
#endif
#ifdef GROWN
    float half_width; // In u. What lies further from the middle is cut away.
#endif
};

const float BARE = -1e9; // For a frame: no pattern at all.

uniform float frame_count;

float frame_of(FlipbookParameters self, Shown s, float chance) {
    float frame = self.has_frame        ? self.frame
                  : self.has_frame_rate ? self.frame_rate * s.draw.subject.age
                                        : s.draw.phase * (self.loop || !self.blend_frames ? frame_count : frame_count - 1.0);
    return frame + (self.random_start ? floor(chance * frame_count) : 0.0);
}

Paint paint_of(Shown s) {
    SurfaceParameters surface = VALUES(s.draw).surface;
    vec4 chances = random4(VALUES(s.draw).random, 0u);
    return Paint(s.position, UP, vec2(0.0), s.color, s.bare ? BARE : frame_of(VALUES(s.draw).flipbook, s, chances.x),
                 surface.dissolve, surface.lit * (1.0 - s.glow), s.draw.subject.age, chances.y, s.scale
#ifdef MOTION
                 , s.velocity
#endif
#ifdef GROWN
                 , 0.5
#endif
    );
}
