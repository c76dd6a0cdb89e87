/* {
  "id": "beam",
  "stage": "renderer",
  "description": "Draws a band between two points for each particle, as wide as the particle's size. Set a point to a named parameter, and a game can move it.",
  "aliases": ["Beam Emitter", "Laser", "Lightning", "Bolt", "Electric arc", "Tether", "Ray", "Line Renderer"],
  "draws": "beams",
  "groups": ["surface", "material", "flipbook"],
  "parameters": [
    {"name": "start", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "description": "Where the beam begins, which is at the texture's left edge."},
    {"name": "start_space", "type": "choice", "options": ["particle", "effect", "world"], "default": "particle",
     "option_attributes": {"particle": ["orientation"]},
     "description": "Whether the start is measured from the particle along its own axes, in the effect, or in the game's world."},
    {"name": "start_bone", "type": "bone", "unset": "None",
     "description": "A bone of the effect's character. The start is then measured from it, along its axes."},
    {"name": "end", "type": "vector3", "transform": "point", "default": [0, 2, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "description": "Where the beam ends."},
    {"name": "end_space", "type": "choice", "options": ["particle", "effect", "world"], "default": "particle",
     "option_attributes": {"particle": ["orientation"]},
     "description": "The same choice for the end."},
    {"name": "end_bone", "type": "bone", "unset": "None",
     "description": "The same for the end. Set the end to zero to reach the bone itself."},
    {"name": "reach", "type": "number", "default": 1, "range": [0, 1],
     "description": "How much of the way from the start is drawn. A curve makes the beam shoot out."},
    {"name": "taper", "label": "Start, end width", "type": "vector2", "default": [1, 1], "range": [0, 1e6], "slider": [0, 2],
     "description": "Multiplies the width at the start and at the end."},
    {"name": "sag", "type": "number", "default": 0, "range": [-1e6, 1e6], "slider": [-2, 2], "unit": "m",
     "description": "How far the middle hangs below a straight line. A negative value makes an arch."},
    {"name": "jitter", "label": "Noise", "type": "number", "unset": "None", "range": [0, 1e6], "slider": [0, 1], "unit": "m",
     "description": "The most that noise moves the beam along each axis across it. The ends stay where they are."},
    {"name": "jitter_bends", "label": "Noise bends", "type": "number", "default": 4, "range": [0.01, 1000], "slider": [1, 16], "depends_on": "jitter",
     "description": "About how many large bends the noise makes."},
    {"name": "jitter_roughness", "label": "Noise roughness", "type": "number", "default": 0.6, "range": [0, 1], "depends_on": "jitter",
     "description": "The size of each finer level of bends, relative to the one before. At 0 the beam is smooth."},
    {"name": "jitter_rate", "label": "Redraw rate", "type": "number", "default": 15, "range": [0, 1000], "slider": [0, 60], "unit": "Hz",
     "depends_on": "jitter",
     "description": "How many times a second the noise and the forks are drawn afresh. At 0 they stay."},
    {"name": "forks", "type": "integer", "default": 0, "range": [0, 32], "slider": [0, 8], "varies": false,
     "description": "How many thinner branches leave the beam."},
    {"name": "fork_length", "type": "number", "default": 0.3, "range": [0, 10], "slider": [0, 1], "depends_on": "forks",
     "description": "The length of the longest fork, as a fraction of the beam's."},
    {"name": "fork_angle", "type": "number", "default": 35, "range": [0, 180], "slider": [0, 90], "unit": "°", "depends_on": "forks",
     "description": "The angle between a fork and the beam."},
    {"name": "tile_length", "type": "number", "unset": "Stretched", "range": [0.0001, 1e6], "slider": [0.1, 10], "unit": "m",
     "description": "Repeats the texture at this distance, instead of stretching it from end to end."},
    {"name": "segments", "type": "integer", "default": 32, "range": [1, 512], "slider": [1, 128], "varies": false,
     "description": "How many straight pieces the beam and each fork have."}
  ]
} */
// The beam itself, or one of its forks.
struct BeamBranch {
    vec3 from, to;
    float sag;
    float jitter;
    vec2 widths;
    uint salt;
};

vec3 beam_end_point(RenderParticle s, vec3 point, int space, bool has_bone, BoneMotion bone) {
    if (has_bone) {
        point = from_pose_space(bone.pose, point);
        space = BEAM_START_SPACE_EFFECT;
    }
    return space == BEAM_START_SPACE_WORLD    ? point
           : space == BEAM_START_SPACE_EFFECT ? s.position + s.effect_axes * (point - s.context.particle.position) * s.scale
                                              : s.position + s.axes * point * s.scale;
}

// Returns fractal value noise between -1 and 1.
vec2 beam_noise(Parameters self, float t, uint salt) {
    vec3 sum = vec3(0.0);
    float weight = 1.0;
    for (uint octave = 0u; octave < 4u; ++octave, weight *= self.jitter_roughness) {
        float at = t * self.jitter_bends * float(1u << octave) + 0.37 * float(octave);
        uint key = salt + (octave << 28u) + uint(at) * 7919u;
        float between = mix(smoothstep(0.0, 1.0, fract(at)), fract(at), min(2.0 * self.jitter_roughness, 1.0));
        sum += vec3(2.0 * mix(random4(self.random, key).xy, random4(self.random, key + 7919u).xy, between) - 1.0, 1.0) * weight;
    }
    return sum.xy / sum.z;
}

vec3 beam_point(Parameters self, BeamBranch branch, float t) {
    vec3 point = mix(branch.from, branch.to, t) - UP * branch.sag * 4.0 * t * (1.0 - t);
    if (self.has_jitter) {
        vec2 shift = beam_noise(self, max(t, 0.0), branch.salt) * branch.jitter * clamp(8.0 * min(t, 1.0 - t), 0.0, 1.0);
        point += basis_with_up(normalize_or_up(branch.to - branch.from)) * vec3(shift.x, 0.0, shift.y);
    }
    return point;
}

BeamBranch beam_trunk(Parameters self, RenderParticle s) {
    uint redraws = self.has_jitter ? uint(s.context.particle.age * self.jitter_rate + 1e-3) : 0u;
    return BeamBranch(beam_end_point(s, self.start, self.start_space, self.has_start_bone, self.start_bone),
                      beam_end_point(s, self.end, self.end_space, self.has_end_bone, self.end_bone),
                      self.sag * s.scale, self.jitter * s.scale, self.taper * s.size, (redraws + 1u) * 0x9E3779B9u);
}

// Also returns how far along the trunk the fork begins. That is at one of its vertices, so that the two meet.
BeamBranch beam_fork(Parameters self, BeamBranch trunk, int number, out float root) {
    uint salt = trunk.salt + uint(number) * 0x85EBCA6Bu;
    vec4 random = random4(self.random, salt - 1u);
    root = round(mix(0.1, 0.8, random.x) * self.segments) / self.segments;
    vec2 lean = unit_circle_point(self.fork_angle / 360.0);
    vec2 around = unit_circle_point(random.y) * lean.y;
    float fraction = self.fork_length * mix(0.4, 1.0, random.z);
    vec3 from = beam_point(self, trunk, root);
    vec3 run = basis_with_up(normalize_or_up(trunk.to - trunk.from)) * vec3(around.x, lean.x, around.y);
    return BeamBranch(from, from + run * fraction * distance(trunk.from, trunk.to), 0.0, trunk.jitter * sqrt(fraction),
                      vec2(0.6 * mix(trunk.widths.x, trunk.widths.y, root), 0.0), salt);
}

Vertex apply(Parameters self, inout RenderParticle s, int vertex) {
    int segments = int(self.segments);
    int number = vertex / 6 / segments;
    BeamBranch trunk = beam_trunk(self, s);
    float root = 0.0;
    BeamBranch branch = number > 0 ? beam_fork(self, trunk, number, root) : trunk;
    vec2 corner = grid_corner(vertex);
    float t = min((float(vertex / 6 % segments) + corner.x) / self.segments, max(self.reach - root, 0.0) / max(1.0 - root, 1e-6));

    vec3 centre = beam_point(self, branch, t);
    vec3 to_camera = toward_camera(centre);
    float width = mix(branch.widths.x, branch.widths.y, t);
    // A wide beam takes its direction over more of its length, so that it does not fold at each small bend.
    float whole = max(distance(branch.from, branch.to), 1e-9);
    float span = max(1.0 / self.segments, min(width / whole, 0.25));
    vec3 tangent = beam_point(self, branch, min(t + span, 1.0)) - beam_point(self, branch, max(t - span, 0.0));
    if (self.surface.blend != SURFACE_BLEND_CUTOUT) {
        float drawn = max(width, min_pixels_of(self.surface) * metres_per_pixel(centre));
        s.color *= dimming_of(self.surface, width / max(drawn, 1e-20));
        width = drawn;
    }
    vec3 to_top = normalize_or_up(cross(to_camera, normalize_or_up(tangent))) * sign(determinant(s.effect_axes));
    float u = self.has_tile_length ? t * whole / (self.tile_length * s.scale) : mix(root, 1.0, t);
    return Vertex(centre + to_top * width * (0.5 - corner.y), to_camera, vec2(u, corner.y));
}

float bounding_radius(Parameters self, RenderParticle s) {
    BeamBranch trunk = beam_trunk(self, s);
    float forks = self.forks > 0.0 ? self.fork_length * distance(trunk.from, trunk.to) + 1.5 * trunk.jitter * sqrt(self.fork_length) : 0.0;
    return max(distance(trunk.from, s.position), distance(trunk.to, s.position)) + abs(trunk.sag) + 1.5 * trunk.jitter +
           forks + 0.5 * max(trunk.widths.x, trunk.widths.y);
}
