// A page's quad mask has a bit for each particle that the splat pass leaves to the geometry shader.
#include "lib/pool/slots.glsl"

const uint QUAD_MASK_WORDS = PAGE_SIZE / 32u;
