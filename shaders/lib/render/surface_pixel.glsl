// One pixel of a surface, before lighting and blending. Users' module files use these fields, so their names cannot
// change. Positions and directions are in world space.
struct SurfacePixel {
    vec4 color;    // The particle's colour and alpha.
    vec4 texel;    // What multiplies that, with premultiplied alpha. Multiply all four channels to fade the pixel.
    vec3 emission; // Light that is added whatever the lighting. It fades with the pixel.
    vec3 normal;   // The unit normal of the side that is seen.
    // Changing the rest has no effect.
    vec2 uv;
    vec3 position;
    vec3 view; // The unit vector toward the camera.
};
