/* {
  "id": "ground",
  "label": "Heightmap ground",
  "stage": "shape",
  "description": "Spawns particles on the ground of a heightmap collider or a terrain with the same image and size.",
  "aliases": ["Landscape Location", "Terrain scatter", "Scatter"],
  "outline": "point",
  "parameters": [
    {"name": "heights", "label": "Heightmap", "type": "asset", "use": "heights", "default": "builtin:hills",
     "description": "A greyscale image of the ground as seen from above, with its top toward -Z."},
    {"name": "size", "type": "vector3", "default": [10, 1, 10], "range": [0.0001, 1e6], "slider": [0.1, 40], "unit": "m",
     "varies": false,
     "description": "The ground's width, the height of white above black, and the ground's depth."},
    {"name": "patch_size", "type": "vector2", "unset": "All of it", "range": [0.0001, 1e6], "slider": [1, 40], "unit": "m",
     "varies": false,
     "description": "Uses only a patch of the ground, with this width and depth."},
    {"name": "patch_position", "type": "vector2", "default": [0, 0], "range": [-1e6, 1e6], "slider": [-20, 20], "unit": "m",
     "varies": false, "depends_on": "patch_size",
     "description": "The position of the patch along X and Z."},
    {"name": "spacing", "type": "number", "unset": "None", "range": [0.0001, 1e6], "slider": [0.5, 10], "unit": "m", "varies": false,
     "description": "No two particles spawn nearer than this. There is room for one in each 2.2 × spacing², and the rest are not spawned."},
    {"name": "upright", "type": "number", "default": 1, "range": [0, 1],
     "description": "At 1 particles face +Y, and at 0 they lean with the slope."}
  ]
} */
#include "lib/tables/height_field.glsl"

// A random permutation of the numbers below `count`. It permutes those below a power of two, repeatedly, until the
// result is in range.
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
    vec2 position = (u - 0.5) * area;
    bool exists = true;
    if (self.has_spacing) {
        // Each birth takes a site of a hexagonal lattice, jittered by no more than keeps it clear of the next.
        const float PITCH = 1.6;
        vec2 pitch = PITCH * self.spacing * vec2(1.0, 0.8660254);
        uvec2 sites = uvec2(clamp(floor(area / pitch), 1.0, 32767.0));
        exists = self.random.birth < sites.x * sites.y;
        uint site = ground_shuffled(exists ? self.random.birth : 0u, sites.x * sites.y, field_seed(self.random));
        vec2 cell = vec2(site % sites.x, site / sites.x);
        cell.x += 0.5 * float(site / sites.x % 2u) - 0.25;
        position = (cell + 0.5 - 0.5 * vec2(sites)) * pitch +
                   unit_circle_point(u.x) * pow(u.y, 0.3) * 0.499 * (PITCH - 1.0) * self.spacing;
    }
    position += self.has_patch_size ? self.patch_position : vec2(0.0);
    HeightSample ground = sample_height_field(self.heights, self.size, position / self.size.xz + 0.5, 0.005);
    Outlet result = outlet(ground.position, normalize(mix(ground.normal, UP, self.upright)));
    result.exists = exists;
    return result;
}
