/* {
  "id": "shatter",
  "stage": "sense",
  "description": "Holds a fracture shape whole until a time, a trigger or a hit, and then blows its pieces apart.",
  "attributes": ["broken"],
  "sees": {"within": "radius", "itself": false},
  "parameters": [
    {"name": "time", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5], "unit": "s",
     "description": "The age at which it breaks, unless it waits for a trigger or an emitter. A random one crumbles it piece by piece."},
    {"name": "trigger", "type": "trigger", "default": "", "description": "The name of a trigger that breaks it."},
    {"name": "emitter", "type": "emitter", "unset": "None", "description": "The id of an emitter whose particles break it when they hit it."},
    {"name": "radius", "type": "number", "default": 4, "range": [0.0001, 1e6], "slider": [1, 20], "unit": "m", "varies": false,
     "depends_on": "emitter", "description": "How far from its middle it watches them. It must cover the object, and one step of their flight."},
    {"name": "carry", "type": "number", "default": 0.3, "range": [0, 10], "slider": [0, 1], "depends_on": "emitter",
     "description": "The share of that particle's velocity that the pieces take."},
    {"name": "origin", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-2, 2], "unit": "m",
     "description": "Of the blast, from the object's middle. A hit's own place is used instead."},
    {"name": "speed", "type": "number", "default": {"min": 2, "max": 4}, "range": [-1e6, 1e6], "slider": [0, 20], "unit": "m/s",
     "description": "Away from there."},
    {"name": "half_distance", "type": "number", "unset": "Endless", "range": [0.0001, 1e6], "slider": [0.1, 4], "unit": "m",
     "description": "A piece this far from the blast gets half of it."},
    {"name": "spin", "type": "number", "default": {"min": 100, "max": 500}, "range": [0, 1e6], "slider": [0, 1500], "unit": "°/s",
     "description": "About an axis of each piece's own."}
  ]
} */
#include "lib/stages/shape.glsl"
#include "lib/tables/tree.glsl"

void apply(Parameters self, inout Particle p, inout Search search) {
#ifdef FRACTURED
    // Every piece asks the same questions about the whole, and so they break together.
    Table mesh = FRACTURE.mesh;
    vec3 middle = 0.5 * (table_texel(mesh, 1).xyz + table_texel(mesh, 2).xyz);
    vec3 centre = p.position - turned(p.orientation, piece_of(FRACTURE, p.birth).centre - middle) * p.bulk.x;
    vec3 blast = centre + turned(p.orientation, self.origin);
    vec3 carried = vec3(0.0);

    bool listens = self.trigger.index < int(trigger_count);
    bool breaks = listens ? times_fired(p.instance, self.trigger) > 0u : !self.has_emitter && p.steps >= seconds_to_steps(self.time);
    if (self.has_emitter && p.broken == 0u) {
        float bound = distance(table_texel(mesh, 2).xyz, middle) * p.bulk.x;
        int tries = 8;
        search = search_about(centre, p.instance, NO_BODY);
        FOR_EACH_NEIGHBOUR(other, search) {
            vec3 travel = (velocity_of(other) - p.velocity) / emitter.step_rate;
            float radius = 0.5 * size_of(other);
            if (!breaks && other.apart < bound + radius + length(travel) && tries-- > 0) {
                vec3 from = middle + turned(reversed(p.orientation), other.offset) / p.bulk.x;
                Probe probe = Probe(from, from + turned(reversed(p.orientation), travel) / p.bulk.x, radius / p.bulk.x, true, p.instance);
                Touch touch = touch_tree(Table(mesh.start + counts_of(mesh).z), probe, 1e-4 * bound / p.bulk.x);
                breaks = touch.share <= 1.0;
                blast = breaks ? centre + other.offset + travel * touch.share : blast;
                carried = breaks ? self.carry * travel * emitter.step_rate : carried;
            }
        }
    }

    // It is 1 for the step in which it breaks.
    p.broken = p.broken > 0u ? 2u : uint(breaks);
    if (p.broken == 1u) {
        vec3 outward = p.position - blast;
        float share = self.has_half_distance ? 1.0 / (1.0 + dot(outward, outward) / (self.half_distance * self.half_distance)) : 1.0;
        p.steering += share * (direction_or_up(outward) * self.speed + carried) * emitter.step_rate;
        p.twirl = share * radians(self.spin) * any_way(self.random);
    }
#endif
}
