/* {
  "id": "ground",
  "stage": "shape",
  "description": "The ground of a height_collider or a terrain with the same picture and size.",
  "outline": "point",
  "parameters": [
    {"name": "heights", "type": "asset", "use": "heights", "default": "builtin:hills",
     "description": "Seen from above, with its top toward -Z."},
    {"name": "size", "type": "vector3", "default": [10, 1, 10], "range": [0.0001, 1e6], "slider": [0.1, 40], "unit": "m",
     "varies": false, "description": "Its width, the height of white above black, and its depth."},
    {"name": "patch_size", "type": "vector2", "unset": "All of it", "range": [0.0001, 1e6], "slider": [1, 40], "unit": "m",
     "varies": false, "description": "Uses only a part of it, this wide and deep."},
    {"name": "patch_position", "type": "vector2", "default": [0, 0], "range": [-1e6, 1e6], "slider": [-20, 20], "unit": "m",
     "varies": false, "depends_on": "patch_size", "description": "Along X and Z."},
    {"name": "spacing", "type": "number", "unset": "None", "range": [0.0001, 1e6], "slider": [0.5, 10], "unit": "m", "varies": false,
     "description": "No two births are nearer than this. There is room for one in 2.2 × spacing², and the rest do not happen."},
    {"name": "upright", "type": "number", "default": 1, "range": [0, 1],
     "description": "At 1 it faces +Y, and at 0 it leans with the slope."}
  ]
} */
#include "lib/tables/ground.glsl"

// A shuffle of the numbers below `count`: one of those below a power of two, repeated until it lands within.
uint ground_shuffled(uint number, uint count, uint seed) {
    int bits = findMSB(count) + 1;
    uint mask = (1u << bits) - 1u;
    do {
        for (uint pass = 0u; pass < 3u; ++pass) {
            number = (number * 0x2C9277B5u + (seed >> (8u * pass))) & mask;
            number ^= number >> (bits / 2 + 1);
        }
    } while (number >= count);
    return number;
}

Outlet apply(Parameters self) {
    vec2 area = self.has_patch_size ? self.patch_size : self.size.xz;
    vec2 u = random4(self.random, 0u).xy;
    vec2 place = (u - 0.5) * area;
    bool exists = true;
    if (self.has_spacing) {
        // Each takes a site of a hexagonal lattice, and strays by no more than keeps it clear of the next.
        const float PITCH = 1.6;
        vec2 pitch = PITCH * self.spacing * vec2(1.0, 0.8660254);
        uvec2 sites = uvec2(clamp(floor(area / pitch), 1.0, 32767.0));
        exists = self.random.birth < sites.x * sites.y;
        uint site = ground_shuffled(exists ? self.random.birth : 0u, sites.x * sites.y, field_seed(self.random));
        vec2 cell = vec2(site % sites.x, site / sites.x);
        cell.x += 0.5 * float(site / sites.x % 2u) - 0.25;
        place = (cell + 0.5 - 0.5 * vec2(sites)) * pitch + on_circle(u.x) * pow(u.y, 0.3) * 0.499 * (PITCH - 1.0) * self.spacing;
    }
    place += self.has_patch_size ? self.patch_position : vec2(0.0);
    Ground ground = ground_of(self.heights, self.size, place / self.size.xz + 0.5, 0.005);
    Outlet made = outlet(ground.place, normalize(mix(ground.normal, UP, self.upright)));
    made.exists = exists;
    return made;
}
