// A particle on the screen, in pixels.
struct Sprite {
    vec2 centre;
    vec2 sweep; // Half of its travel while the shutter is open.
    float radius;
    vec3 light;
};

uniform vec2 screen_size;
