// The host's rectangle. Mote always draws with x to the right and y upward, whichever way the host's projection runs.
uniform vec2 origin;
uniform vec2 screen_size;
uniform vec2 flips; // 1 for each axis that the host's projection reverses.

vec2 flipped(vec2 pixel) {
    return mix(pixel, screen_size - pixel, greaterThan(flips, vec2(0.0)));
}
