/* {
  "id": "image",
  "stage": "shape",
  "description": "Spawns particles on an upright image in the XY plane, facing +Z. They follow its alpha or, if it is opaque, its brightness.",
  "aliases": ["Sample Texture", "Texture shape", "Emission mask", "Sprite shape", "Logo"],
  "attributes": ["kept_traits", "kept_color"],
  "traits": ["changes_hue"],
  "parameters": [
    {"name": "image", "type": "asset", "use": "mask", "default": "builtin:star",
     "description": "The image on which particles spawn."},
    {"name": "width", "type": "number", "default": 2, "range": [0, 1e6], "slider": [0, 10],
     "unit": "m",
     "description": "The width of the image. Its height follows from its proportions."},
    {"name": "use_colors", "type": "boolean", "default": true,
     "description": "Multiplies each particle's colour by the colour of its pixel."}
  ]
} */
#include "lib/tables/table.glsl"

Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    int pixel = pick_entry(self.image, 2, u.x);
    vec2 size = table_texel(self.image, 2).xy;
    vec2 position = (table_texel(self.image, pixel).xy + u.yz - 0.5 * size) * self.width / size.x;
    return Outlet(vec3(position.x, -position.y, 0.0), vec3(0.0, 0.0, 1.0),
                  self.use_colors ? table_texel(self.image, pixel + 1).rgb : vec3(1.0), true);
}
