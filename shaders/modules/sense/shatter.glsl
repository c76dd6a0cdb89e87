/* {
  "id": "shatter",
  "stage": "sense",
  "description": "Keeps a fracture shape whole until a time, a trigger or a hit, and then blows its pieces apart.",
  "aliases": ["Destruction", "Break apart", "Explode mesh", "Chaos"],
  "traits": ["shatter"],
  "needs_shape": "fracture",
  "attributes": ["broken"],
  "sees": {"within": "radius", "itself": false},
  "parameters": [
    {"name": "time", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5], "unit": "s",
     "description": "The age at which the object breaks, unless it waits for a trigger or an emitter. A random time crumbles it piece by piece."},
    {"name": "trigger", "type": "trigger", "default": "",
     "description": "The name of a trigger that breaks the object."},
    {"name": "emitter", "type": "emitter", "unset": "None",
     "description": "An emitter whose particles break the object when they hit it. A file names it by its id."},
    {"name": "radius", "type": "number", "default": 4, "range": [0.0001, 1e6], "slider": [1, 20], "unit": "m", "varies": false,
     "depends_on": "emitter",
     "description": "How far from its centre the object looks for that emitter's particles. It must cover the object, plus one step of their motion."},
    {"name": "carry", "label": "Inherit velocity", "type": "number", "default": 0.3, "range": [0, 10], "slider": [0, 1], "depends_on": "emitter",
     "description": "The fraction of the hitting particle's velocity that the pieces take."},
    {"name": "origin", "type": "vector3", "transform": "vector", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-2, 2], "unit": "m",
     "description": "The centre of the blast, relative to the object's centre. After a hit, the position of the hit is used instead."},
    {"name": "speed", "type": "number", "default": {"min": 2, "max": 4}, "range": [-1e6, 1e6], "slider": [0, 20], "unit": "m/s",
     "description": "How fast the pieces fly away from the centre of the blast."},
    {"name": "half_distance", "label": "Falloff distance", "type": "number", "unset": "Endless", "range": [0.0001, 1e6], "slider": [0.1, 4], "unit": "m",
     "description": "A piece at this distance from the blast gets half of the speed."},
    {"name": "spin", "type": "number", "default": {"min": 100, "max": 500}, "range": [0, 1e6], "slider": [0, 1500], "unit": "°/s",
     "description": "How fast each piece spins, about an axis of its own."}
  ]
} */
#include "lib/stages/shape.glsl"
#include "lib/tables/bvh.glsl"

void apply(Parameters self, inout Particle p, inout NeighbourQuery query) {
#ifdef IS_FRACTURE
    // Every piece makes the same tests on the whole mesh, so they all break together.
    Table mesh = FRACTURE_VALUES.mesh;
    vec3 mesh_centre = 0.5 * (table_texel(mesh, 1).xyz + table_texel(mesh, 2).xyz);
    vec3 centre =
        p.position - rotate_by_quat(p.orientation, piece_of(FRACTURE_VALUES, p.birth).centre - mesh_centre) * p.bulk.x;
    vec3 blast = centre + rotate_by_quat(p.orientation, self.origin);
    vec3 hit_velocity = vec3(0.0);

    bool listens = self.trigger.index < int(trigger_count);
    bool breaks = listens ? times_fired(p.instance, self.trigger) > 0u
                          : !self.has_emitter && p.steps >= seconds_to_steps(self.time);
    if (self.has_emitter && p.broken == 0u) {
        float bound = distance(table_texel(mesh, 2).xyz, mesh_centre) * p.bulk.x;
        int tries = 8;
        query = neighbour_query_at(centre, p.instance, NO_BODY);
        FOR_EACH_NEIGHBOUR(other, query) {
            vec3 travel = (velocity_of(other) - p.velocity) / emitter.step_rate;
            float radius = 0.5 * size_of(other);
            if (!breaks && other.dist < bound + radius + length(travel) && tries-- > 0) {
                vec3 from = mesh_centre + rotate_by_quat(inverse_rotation(p.orientation), other.offset) / p.bulk.x;
                Probe probe = Probe(from, from + rotate_by_quat(inverse_rotation(p.orientation), travel) / p.bulk.x,
                                    radius / p.bulk.x, true, p.instance);
                Touch hit = sweep_bvh(Table(mesh.start + counts_of(mesh).z), probe, 1e-4 * bound / p.bulk.x);
                breaks = hit.share <= 1.0;
                blast = breaks ? centre + other.offset + travel * hit.share : blast;
                hit_velocity = breaks ? self.carry * travel * emitter.step_rate : hit_velocity;
            }
        }
    }

    // `broken` is 1 during the step in which the mesh breaks, and 2 afterwards.
    p.broken = p.broken > 0u ? 2u : uint(breaks);
    if (p.broken == 1u) {
        vec3 outward = p.position - blast;
        float falloff = self.has_half_distance
                            ? 1.0 / (1.0 + dot(outward, outward) / (self.half_distance * self.half_distance))
                            : 1.0;
        p.steering += falloff * (normalize_or_up(outward) * self.speed + hit_velocity) * emitter.step_rate;
        p.twirl = falloff * radians(self.spin) * tie_break_direction(self.random);
    }
#endif
}
