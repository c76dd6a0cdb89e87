// A renderer module says how a particle is drawn. A program holds just one of them.
//     Style apply(Parameters self)
#include "lib/emitter.glsl"

struct Style {
    bool square;
    bool textured;
    float shutter; // In seconds.
};

#include "generated/renderer"

Style style_of(Draw draw) {
#define RUN(values, index) return apply(values(draw));
    FOR_EACH_RENDERER(RUN)
#undef RUN
}

// For what is the same for every particle, and known when the program is compiled.
#define STYLE style_of(BLANK_DRAW)
