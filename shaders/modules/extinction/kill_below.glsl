/* {
  "id": "kill_below",
  "label": "Kill plane",
  "stage": "extinction",
  "description": "Kills a particle where it passes behind a plane. For other surfaces, give a collider `\"on_hit\": \"die\"`.",
  "aliases": ["Kill Z", "Kill floor", "Kill Particles", "Kill rules"],
  "functions": ["sweep"],
  "outline": {"figure": "plane", "direction": "normal"},
  "parameters": [
    {"name": "position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "Any point that lies on the plane."},
    {"name": "normal", "type": "vector3", "transform": "vector", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-1, 1],
     "description": "The direction from the plane toward the side on which particles survive."}
  ]
} */
float kill_below_height(Parameters self, vec3 position) {
    return dot(position - self.position, normalize_or_up(self.normal));
}

bool apply(Parameters self, Particle p, float dt) {
    return kill_below_height(self, p.position) < 0.0;
}

float sweep(Parameters start, Parameters middle, Parameters end, vec3 from, vec3 to) {
    float above = max(kill_below_height(start, from), 0.0);
    float below = -kill_below_height(end, to);
    return below > 0.0 ? above / (above + below) : NOT_CROSSED;
}
