/* {
  "id": "strand",
  "stage": "renderer",
  "description": "Draws each particle's whole path at once, as grass, hair or fur. The particles then stay at their roots for ever.",
  "aliases": ["Hair", "Fur", "Grass", "Groom"],
  "traits": ["strands"],
  "draws": "strands",
  "groups": ["surface", "material", "flipbook"],
  "attributes": ["rest", "facing", "orientation"],
  "defaults": {"blend": "cutout", "profile": "square", "lit": 1},
  "parameters": [
    {"name": "segments", "type": "integer", "default": 8, "range": [1, 64], "slider": [2, 32], "varies": false,
     "description": "How many straight segments each strand has."},
    {"name": "substeps", "type": "integer", "default": 1, "range": [1, 8], "varies": false,
     "description": "How many steps of the particle's path are traced in each segment. Swirling forces and colliders need more."},
    {"name": "taper", "type": "number", "default": 0.9, "range": [0, 1],
     "description": "The fraction of its width that a strand has lost at its tip."},
    {"name": "clump", "type": "number", "unset": "None", "range": [0, 1],
     "description": "Pulls the tips of neighbouring strands together."},
    {"name": "clump_size", "type": "number", "default": 0.15, "range": [0.0001, 1e6], "slider": [0.02, 1], "unit": "m",
     "varies": false, "depends_on": "clump",
     "description": "The width of a clump at its roots."},
    {"name": "curl", "type": "number", "unset": "None", "range": [0, 1e6], "slider": [0, 0.1], "unit": "m",
     "description": "The radius of a helix around the strand's path. It needs about six segments for each turn."},
    {"name": "turns", "label": "Curl turns", "type": "number", "default": 2, "range": [-100, 100], "slider": [0, 6], "depends_on": "curl",
     "description": "How many turns the curl makes from root to tip."},
    {"name": "shine", "label": "Specular", "type": "number", "default": 0.15, "range": [0, 100], "slider": [0, 1],
     "description": "The brightness of the highlight that runs across the strands."},
    {"name": "shelter", "label": "Occlusion", "type": "number", "default": 0.7, "range": [0, 1],
     "description": "Darkens the roots, and the strands that grow away from the sun, as their neighbours would."}
  ]
} */
#include "lib/structures/strand_path.glsl"

// The state of a strand while it is traced.
struct StrandTracer {
    Particle p;
    Instance instance;
    bool tracing;
    vec4 clump_offset; // From the root to the centre of its clump. w is a random number that the clump shares.
};

// Finds the nearest clump centre. The centres are random points, one in each cell of a grid.
vec4 strand_clump(Parameters self, Particle p) {
    vec3 at = p.rest / self.clump_size;
    vec4 nearest = vec4(1e9);
    for (int corner = 0; corner < 8; ++corner) {
        ivec3 cell = ivec3(floor(at - 0.5)) + (ivec3(corner, corner >> 1, corner >> 2) & 1);
        vec4 u = vec4(ivec4(hash4(uvec4(cell, field_seed(self.random))) >> 8u)) / 16777216.0;
        vec4 found = vec4(vec3(cell) + u.xyz - at, u.w);
        nearest = dot(found.xyz, found.xyz) < dot(nearest.xyz, nearest.xyz) ? found : nearest;
    }
    vec3 tangential = rotate_by_quat(inverse_rotation(rotation_from_up_to(normalize_or_up(p.facing))), nearest.xyz) *
                      vec3(1.0, 0.0, 1.0);
    return vec4(rotate_by_quat(p.orientation, tangential) * self.clump_size, nearest.w);
}

StrandTracer begin_strand(Parameters self, uint slot) {
    LivePage page = page_of_slot(slot);
    Instance instance = load_instance(page.instance);
    Particle p = aged(load_particle(page.page, slot % PAGE_SIZE, instance), -instance.lag);
    p.position -= flow_velocity_of(p) * instance.lag / emitter.step_rate;
    p.orientation = normalized_rotation(p.orientation);
    return StrandTracer(restart_at_root(p), instance, true,
                        self.has_clump ? strand_clump(self, p) : vec4(0.0, 0.0, 0.0, random4(self.random, 1u).x));
}

// Returns the world position of the tracer's current point.
vec3 strand_position(Parameters self, StrandTracer tracer) {
    float u = tracer.p.steps / tracer.p.life_steps;
    vec2 coil = unit_circle_point(self.turns * u + tracer.clump_offset.w) * self.curl * min(4.0 * u, 1.0);
    vec3 around = basis_with_up(normalize_or_up(tracer.p.velocity + UP * 1e-6)) * vec3(coil.x, 0.0, coil.y);
    return vec4(tracer.p.position + tracer.clump_offset.xyz * self.clump * u * (2.0 - u) + around, 1.0) *
           tracer.instance.transform;
}

void next_strand_point(Parameters self, inout StrandTracer tracer) {
    for (int i = 0; i < int(self.substeps); ++i) {
        trace_segment(tracer.p, tracer.tracing, self.segments * self.substeps);
    }
}

#ifdef HAS_LIGHTING
// Returns the strand's colour at a point, lit after Kajiya and Kay (1989).
vec4 apply(Parameters self, StrandTracer tracer, vec3 position, vec3 tangent, out float width) {
    Particle p = with_appearance(tracer.p);
    float u = min(p.steps / p.life_steps, 1.0);
    width = p.size * (1.0 - self.taper * u * u) * tracer.instance.scale;

    vec3 sun = sun_axes[2].xyz;
    vec3 outward = normalize(vec4(rotate_by_quat(p.orientation, UP), 0.0) * tracer.instance.transform);
    float openness = 1.0 - self.shelter * (1.0 - u);
    float sunlit = sun_visibility_at(position, 0.5) * openness *
                   mix(1.0, smoothstep(-0.45, 0.35, dot(outward, sun)), min(self.shelter / 0.7, 1.0));
    vec3 light = incident_light(position, vec3(0.0), 1.0, vec2(sunlit * length(cross(tangent, sun)), openness));
    float specular = self.shine * pow(length(cross(tangent, normalize_or_up(sun + toward_camera(position)))), 160.0);
    return vec4(mix(p.color.rgb, p.color.rgb * light + sunlight * sunlit * specular, self.surface.lit), p.color.a);
}
#endif

float bounding_radius(Parameters self, RenderParticle s) {
    StrandTracer tracer = begin_strand(self, s.slot);
    float radius = 0.0;
    for (int point = 0; point <= int(self.segments); ++point) {
        radius =
            max(radius, distance(strand_position(self, tracer), s.position) + with_appearance(tracer.p).size * s.scale);
        next_strand_point(self, tracer);
    }
    return radius;
}
