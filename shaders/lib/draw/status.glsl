// What a host is told of one instance. Mirrored in render/status.hpp. It begins as zeros.
struct Status {
    uint reach[7]; // As ordered bits: the most of each coordinate, of each negated, and of speed.
    uint alive;
    uint dropped;
    uint waiting; // Firings that no emitter has heard yet.
};

layout(std430) buffer Statuses {
    Status statuses[];
};
