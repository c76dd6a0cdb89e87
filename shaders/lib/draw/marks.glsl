// A page's marks say which of its particles are left for the geometry shader, one bit each.
#include "lib/pool/slots.glsl"

const uint MARK_WORDS = PAGE_SIZE / 32u;
