// Splatted light is summed in fixed point, three words a pixel. Integer sums do not depend on
// their order, and OpenGL has no float atomics. With ONE_HUE, only brightness is summed, in one
// word a pixel, which takes a third of the atomics.
const float SPLAT_UNITS = 65536.0; // To a unit of light.

uniform vec3 hue; // The light of a ONE_HUE sum of one.

#ifdef ONE_HUE
const int CHANNELS = 1;
#else
const int CHANNELS = 3;
#endif
