/* {
  "id": "procedural_mesh",
  "stage": "renderer",
  "description": "Draws a mesh that is made from numbers on each particle, as wide as the particle's size. U runs round its Y axis, and V runs from its outer or top edge.",
  "aliases": ["Procedural Model", "Ring", "Arc", "Slash", "Cylinder", "Tube", "Cone", "Dome", "Sphere", "Spiral", "Helix", "Shockwave"],
  "draws": "procedural",
  "groups": ["surface", "material", "flipbook"],
  "attributes": ["orientation"],
  "defaults": {"profile": "square"},
  "parameters": [
    {"name": "shape", "type": "choice", "options": ["ring", "arc", "spiral", "tube", "cone", "dome", "quad"], "default": "ring",
     "description": "A ring, an arc and a quad lie flat, and an arc is centred on -Z. The others stand on the particle."},
    {"name": "sweep", "type": "number", "unset": "Auto", "range": [-36000, 36000], "slider": [0, 720], "unit": "°",
     "depends_on": "shape=ring|arc|spiral|tube|cone|dome",
     "description": "How far the mesh goes round. Auto is half a turn for an arc, two turns for a spiral, and otherwise one. A negative value goes the other way."},
    {"name": "thickness", "type": "number", "default": 0.3, "range": [0, 100], "slider": [0, 1], "depends_on": "shape=ring|arc|spiral",
     "description": "The width of the band, as a fraction of the radius."},
    {"name": "tilt", "type": "number", "default": 0, "range": [-180, 180], "slider": [-90, 90], "unit": "°", "depends_on": "shape=ring|arc|spiral",
     "description": "Raises the band's outer edge. At 90° the band stands upright."},
    {"name": "taper", "type": "number", "default": 0, "range": [0, 1], "depends_on": "shape=arc|spiral",
     "description": "Narrows the band toward both ends. At 1 it is a crescent."},
    {"name": "height", "type": "number", "default": 1, "range": [-1e6, 1e6], "slider": [0, 4], "depends_on": "shape=spiral|tube|cone",
     "description": "The height, as a multiple of the particle's size."},
    {"name": "top_radius", "type": "number", "unset": "Auto", "range": [0, 1e6], "slider": [0, 3], "depends_on": "shape=spiral|tube|cone",
     "description": "The radius at the top, as a multiple of that at the bottom. Auto is 0 for a cone, and otherwise 1."},
    {"name": "latitude", "type": "number", "default": 90, "range": [0.1, 180], "unit": "°", "depends_on": "shape=dome",
     "description": "How far down from its pole the dome reaches. At 180° it is a sphere."},
    {"name": "scale", "type": "vector3", "default": [1, 1, 1], "range": [1e-06, 1e6], "slider": [0.1, 4],
     "description": "Scales the mesh along its own axes."},
    {"name": "segments", "type": "integer", "default": 48, "range": [1, 512], "slider": [3, 128], "varies": false,
     "description": "How many cells the mesh has along U."},
    {"name": "rings", "type": "integer", "default": 8, "range": [1, 256], "slider": [1, 32], "varies": false,
     "description": "How many cells the mesh has along V."}
  ]
} */
// Returns a point of the mesh, whose radius is 1.
vec3 procedural_point(Parameters self, vec2 uv) {
    float auto_sweep = self.shape == PROCEDURAL_MESH_SHAPE_ARC ? 180.0 : self.shape == PROCEDURAL_MESH_SHAPE_SPIRAL ? 720.0 : 360.0;
    vec2 turn = unit_circle_point(fract((uv.x - 0.5) * (self.has_sweep ? self.sweep : auto_sweep) / 360.0));
    float top_radius = self.has_top_radius ? self.top_radius : float(self.shape != PROCEDURAL_MESH_SHAPE_CONE);
    if (self.shape == PROCEDURAL_MESH_SHAPE_QUAD) {
        return vec3(2.0 * uv.x - 1.0, 0.0, 2.0 * uv.y - 1.0);
    }
    if (self.shape == PROCEDURAL_MESH_SHAPE_DOME) {
        vec2 meridian = unit_circle_point(uv.y * self.latitude / 360.0);
        return vec3(turn.y * meridian.y, meridian.x, turn.x * meridian.y);
    }
    if (self.shape == PROCEDURAL_MESH_SHAPE_TUBE || self.shape == PROCEDURAL_MESH_SHAPE_CONE) {
        return vec3(turn.y, 0.0, turn.x) * mix(top_radius, 1.0, uv.y) + UP * 2.0 * self.height * (1.0 - uv.y);
    }
    float taper = self.shape == PROCEDURAL_MESH_SHAPE_RING ? 0.0 : self.taper;
    float width = self.thickness * mix(1.0, 4.0 * uv.x * (1.0 - uv.x), taper);
    float climb = self.shape == PROCEDURAL_MESH_SHAPE_SPIRAL ? uv.x : 0.0;
    vec2 slant = unit_circle_point(fract(self.tilt / 360.0)) * width;
    return vec3(turn.y, 0.0, -turn.x) * (mix(1.0, top_radius, climb) - slant.x * uv.y) +
           UP * (2.0 * self.height * climb + slant.y * (1.0 - uv.y));
}

Vertex apply(Parameters self, RenderParticle s, int vertex) {
    // A negative sweep mirrors the mesh, which would turn it inside out.
    bool is_mirrored = self.sweep < 0.0 && self.shape != PROCEDURAL_MESH_SHAPE_QUAD;
    vertex += is_mirrored ? 2 - 2 * (vertex % 3) : 0;
    int segments = int(self.segments);
    vec2 uv = (vec2(vertex / 6 % segments, vertex / 6 / segments) + grid_corner(vertex)) / vec2(self.segments, self.rings);
    // The normal is taken just inside the edges, because a pole or a pointed end has none.
    const vec2 STEP = vec2(0.002, 0.0);
    vec2 inside = clamp(uv, STEP.x, 1.0 - STEP.x);
    vec3 along = procedural_point(self, vec2(uv.x, inside.y) + STEP) - procedural_point(self, vec2(uv.x, inside.y) - STEP);
    vec3 up = procedural_point(self, vec2(inside.x, uv.y) - STEP.yx) - procedural_point(self, vec2(inside.x, uv.y) + STEP.yx);
    vec3 normal = cross(normalize_or_up(along), normalize_or_up(up)) * (is_mirrored ? -1.0 : 1.0);
    return Vertex(s.position + s.axes * (procedural_point(self, uv) * self.scale * 0.5 * s.size),
                  normalize_or_up(s.axes * (normal / self.scale)), uv);
}

float bounding_radius(Parameters self, RenderParticle s) {
    bool stands = self.shape >= PROCEDURAL_MESH_SHAPE_SPIRAL && self.shape <= PROCEDURAL_MESH_SHAPE_CONE;
    vec2 extent = stands ? vec2(max(self.top_radius, 1.0), 2.0 * self.height)
                         : vec2(1.0, float(self.shape == PROCEDURAL_MESH_SHAPE_QUAD));
    float band = self.shape <= PROCEDURAL_MESH_SHAPE_SPIRAL ? self.thickness : 0.0;
    return (length(extent) + band) * max(self.scale.x, max(self.scale.y, self.scale.z)) * 0.5 * s.size;
}
