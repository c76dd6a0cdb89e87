/* {
  "id": "kill_far",
  "label": "Kill by distance",
  "stage": "extinction",
  "description": "Kills a particle that moves too far from a point.",
  "aliases": ["Kill Sphere", "Max distance", "Kill radius"],
  "functions": ["sweep"],
  "outline": {"figure": "sphere", "radius": "distance"},
  "parameters": [
    {"name": "position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "The point from which the distance is measured."},
    {"name": "distance", "type": "number", "default": 5, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m",
     "description": "How far a particle may move from the point before it dies."}
  ]
} */
#include "lib/math/line_intersection.glsl"

bool apply(Parameters self, Particle p, float dt) {
    return distance(p.position, self.position) > self.distance;
}

float sweep(Parameters start, Parameters middle, Parameters end, vec3 from, vec3 to) {
    return exit_fraction(sphere_interval((from - start.position) / max(start.distance, 1e-9),
                                         (to - end.position) / max(end.distance, 1e-9)));
}
