// One particle of a liquid, as a ball.
struct Drop {
    vec3 centre;
    float radius;
    vec4 stuff; // Its colour, and the share of the ball that is liquid.
};
