/* {
  "id": "strand",
  "stage": "renderer",
  "description": "Draws each particle's whole life at once, as grass, hair or fur. The particles then stay at their roots for ever.",
  "draws": "strands",
  "groups": ["surface", "flipbook"],
  "attributes": ["rest", "facing", "orientation"],
  "defaults": {"blend": "cutout", "profile": "square", "lit": 1},
  "parameters": [
    {"name": "segments", "type": "integer", "default": 8, "range": [1, 64], "slider": [2, 32], "varies": false,
     "description": "Straight parts of each."},
    {"name": "substeps", "type": "integer", "default": 1, "range": [1, 8], "varies": false,
     "description": "Steps of its flight in each segment. Swirling forces and colliders need more."},
    {"name": "taper", "type": "number", "default": 0.9, "range": [0, 1], "description": "The share of its width that is lost by the tip."},
    {"name": "clump", "type": "number", "unset": "None", "range": [0, 1], "description": "Draws the tips of neighbours together."},
    {"name": "clump_size", "type": "number", "default": 0.15, "range": [0.0001, 1e6], "slider": [0.02, 1], "unit": "m",
     "varies": false, "depends_on": "clump", "description": "The width of a tuft at its roots."},
    {"name": "curl", "type": "number", "unset": "None", "range": [0, 1e6], "slider": [0, 0.1], "unit": "m",
     "description": "The radius of a helix about its path. It needs about six segments a turn."},
    {"name": "turns", "type": "number", "default": 2, "range": [-100, 100], "slider": [0, 6], "depends_on": "curl",
     "description": "Of that, from root to tip."},
    {"name": "shine", "type": "number", "default": 0.15, "range": [0, 100], "slider": [0, 1],
     "description": "The brightness of the highlight that runs across strands."},
    {"name": "shelter", "type": "number", "default": 0.7, "range": [0, 1],
     "description": "Darkens the roots, and strands that grow away from the sun, as their neighbours would."}
  ]
} */
#include "lib/trace.glsl"

// Where a strand has got to.
struct Tracer {
    Particle p;
    Instance instance;
    bool flying;
    vec4 tuft; // From its root to the middle of its tuft, and a random number of that tuft's.
};

// The nearest of some points that lie at random, one to a cube.
vec4 strand_tuft(Parameters self, Particle p) {
    vec3 at = p.rest / self.clump_size;
    vec4 nearest = vec4(1e9);
    for (int corner = 0; corner < 8; ++corner) {
        ivec3 cell = ivec3(floor(at - 0.5)) + (ivec3(corner, corner >> 1, corner >> 2) & 1);
        vec4 u = vec4(ivec4(hash4(uvec4(cell, field_seed(self.random))) >> 8u)) / 16777216.0;
        vec4 found = vec4(vec3(cell) + u.xyz - at, u.w);
        nearest = dot(found.xyz, found.xyz) < dot(nearest.xyz, nearest.xyz) ? found : nearest;
    }
    vec3 level = turned(reversed(turn_toward(direction_or_up(p.facing))), nearest.xyz) * vec3(1.0, 0.0, 1.0);
    return vec4(turned(p.orientation, level) * self.clump_size, nearest.w);
}

Tracer begin_strand(Parameters self, uint slot) {
    LivePage page = page_of_slot(slot);
    Instance instance = load_instance(page.instance);
    Particle p = aged(load_particle(page.page, slot % PAGE_SIZE, instance), -instance.lag);
    p.position -= flow_of(p) * instance.lag / emitter.step_rate;
    p.orientation = turn_or_none(p.orientation);
    return Tracer(launched(p), instance, true, self.has_clump ? strand_tuft(self, p) : vec4(0.0, 0.0, 0.0, random4(self.random, 1u).x));
}

// In the world.
vec3 strand_place(Parameters self, Tracer tracer) {
    float u = tracer.p.steps / tracer.p.life_steps;
    vec2 coil = on_circle(self.turns * u + tracer.tuft.w) * self.curl * min(4.0 * u, 1.0);
    vec3 around = turn_up_to(direction_or_up(tracer.p.velocity + UP * 1e-6)) * vec3(coil.x, 0.0, coil.y);
    return vec4(tracer.p.position + tracer.tuft.xyz * self.clump * u * (2.0 - u) + around, 1.0) * tracer.instance.transform;
}

void next_knot(Parameters self, inout Tracer tracer) {
    for (int i = 0; i < int(self.substeps); ++i) {
        trace(tracer.p, tracer.flying, self.segments * self.substeps);
    }
}

#ifdef HAS_LIGHTING
// Gives its colour there, lit after Kajiya and Kay (1989).
vec4 apply(Parameters self, Tracer tracer, vec3 place, vec3 tangent, out float width) {
    Particle p = with_appearance(tracer.p);
    float u = min(p.steps / p.life_steps, 1.0);
    width = p.size * (1.0 - self.taper * u * u) * tracer.instance.scale;

    vec3 sun = sun_axes[2].xyz;
    vec3 outward = normalize(vec4(turned(p.orientation, UP), 0.0) * tracer.instance.transform);
    float open = 1.0 - self.shelter * (1.0 - u);
    float sunlit = sunlit_at(place, 0.5) * open * mix(1.0, smoothstep(-0.45, 0.35, dot(outward, sun)), min(self.shelter / 0.7, 1.0));
    vec3 light = light_on(place, vec3(0.0), 1.0, vec2(sunlit * length(cross(tangent, sun)), open));
    float gleam = self.shine * pow(length(cross(tangent, direction_or_up(sun + toward_camera(place)))), 160.0);
    return vec4(mix(p.color.rgb, p.color.rgb * light + sunlight * sunlit * gleam, self.surface.lit), p.color.a);
}
#endif

float reach(Parameters self, Shown s) {
    Tracer tracer = begin_strand(self, s.slot);
    float furthest = 0.0;
    for (int knot = 0; knot <= int(self.segments); ++knot) {
        furthest = max(furthest, distance(strand_place(self, tracer), s.position) + with_appearance(tracer.p).size * s.scale);
        next_knot(self, tracer);
    }
    return furthest;
}
