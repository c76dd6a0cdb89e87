// Reads what passes/splat/classify_tiles.comp has written.
#include "lib/splat/density_tiles.glsl"

READ_BUFFER(uint, classification);

float load_classification(int index) {
    return uintBitsToFloat(BUFFER_FETCH(classification, index).x);
}
