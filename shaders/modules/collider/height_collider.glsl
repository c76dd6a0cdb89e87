/* {
  "id": "height_collider",
  "label": "Heightmap collider",
  "stage": "collider",
  "description": "Particles collide with solid ground that is shaped by an image's grey levels. The ground's edges extend without end.",
  "aliases": ["Collision HeightField", "Terrain collider", "Landscape collision"],
  "groups": ["pose"],
  "outline": "point",
  "parameters": [
    {"name": "heights", "label": "Heightmap", "type": "asset", "use": "heights", "default": "builtin:hills",
     "description": "A greyscale image of the ground as seen from above, with its top toward -Z."},
    {"name": "size", "type": "vector3", "default": [10, 1, 10], "range": [0.0001, 1e6],
     "slider": [0.1, 40], "unit": "m",
     "description": "The ground's width, the height of white above black, and the ground's depth."}
  ]
} */
#include "lib/tables/height_field_raycast.glsl"

Pose place(Parameters self) {
    return pose_of(self.pose);
}

Touch apply(Parameters self, Probe probe) {
    vec2 cells = vec2(counts_of(self.heights).xy - 1);
    vec3 to_cells = vec3(cells.x, 1.0, cells.y) / self.size;
    vec3 corner = vec3(-0.5 * self.size.x, probe.radius, -0.5 * self.size.z);
    float fraction = probe.swept ? raycast_height_field(self.heights, (probe.from - corner) * to_cells,
                                                        (probe.to - corner) * to_cells)
                                 : 0.0;

    vec3 at = probe.from + (probe.to - probe.from) * min(fraction, 1.0);
    vec3 ground = height_and_slopes_at(self.heights, (at - corner).xz * to_cells.xz) * self.size.y;
    vec2 slopes = probe.swept ? ground.yz * to_cells.xz : vec2(0.0);
    return Touch(fraction, vec3(at.x, ground.x + probe.radius, at.z), normalize(vec3(-slopes.x, 1.0, -slopes.y)),
                 false);
}
