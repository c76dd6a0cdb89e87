// Splatted light is summed in fixed point, three words a pixel. Integer sums do not depend on
// their order, and OpenGL has no float atomics.
const float SPLAT_UNITS = 65536.0; // To a unit of light.
