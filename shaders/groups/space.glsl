/* {
  "id": "space",
  "description": "A module that has a direction can take it from the world, or from the effect.",
  "parameters": [
    {"name": "space", "label": "Coordinate space", "type": "choice", "options": ["world", "effect"], "default": "world",
     "description": "In world space, the direction stays the same however a game rotates the instance. In effect space, it rotates with the instance."}
  ]
} */
#include "lib/effect/instance.glsl"

// Returns the axes of the module's space, in effect space.
mat3 axes_of(SpaceParameters self, uint instance) {
    return self.space == SPACE_SPACE_WORLD ? load_instance(instance).world_axes : mat3(1.0);
}
