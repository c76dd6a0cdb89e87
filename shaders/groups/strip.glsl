/* {
  "id": "strip",
  "description": "How a trail or a ribbon is turned and textured.",
  "on_demand": true,
  "parameters": [
    {"name": "facing", "label": "Alignment", "type": "choice", "options": ["camera", "axis", "span"], "default": "camera",
     "option_attributes": {"span": ["orientation"]},
     "description": "The strip faces the camera, or lies flat across an axis, or spans two points that turn with each particle, as a weapon's trail does."},
    {"name": "axis", "type": "vector3", "transform": "vector", "default": [0, 1, 0], "range": [-1e6, 1e6], "slider": [-1, 1], "depends_on": "facing=axis",
     "description": "The direction that the strip faces."},
    {"name": "span_from", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-2, 2], "unit": "m",
     "depends_on": "facing=span",
     "description": "The bottom edge of the texture, such as a sword's hilt, in the particle's own axes."},
    {"name": "span_to", "type": "vector3", "default": [0, 1, 0], "range": [-1e6, 1e6], "slider": [-2, 2], "unit": "m",
     "depends_on": "facing=span",
     "description": "The top edge, such as a sword's tip. A width below 1 narrows the strip toward it."},
    {"name": "subdivisions", "type": "integer", "default": 4, "range": [1, 32], "slider": [1, 8], "depends_on": "facing", "varies": false,
     "description": "How many pieces of a smooth curve join each point to the next."},
    {"name": "uv_mode", "label": "UV mode", "type": "choice", "options": ["age", "stretch", "tile"], "default": "age",
     "description": "Age lays the texture and the curves out by each point's age. Stretch fits both to the strip's length. Tile fits the curves to it, and repeats the texture by the metre."},
    {"name": "tile_length", "type": "number", "default": 1, "range": [0.0001, 1e6], "slider": [0.1, 10], "unit": "m",
     "depends_on": "uv_mode=tile", "varies": false,
     "description": "The length of strip that one width of the texture covers."}
  ]
} */
// Returns how far from its particle a point of the strip reaches. `size` and `scale` are in world space.
float strip_radius(StripParameters self, float width, float size, float scale) {
    return self.facing == STRIP_FACING_SPAN
               ? max(length(self.span_to), length(mix(self.span_to, self.span_from, width))) * scale
               : 0.5 * size * width;
}
