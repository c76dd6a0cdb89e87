// A shape module gives a place to start from and the unit normal to leave along, in its own space.
//     Outlet apply(Parameters self)
#include "lib/emitter.glsl"

struct Outlet {
    vec3 position;
    vec3 normal;
};

#include "generated/shape"

Outlet outlet_of(Draw draw) {
#define RUN(values, index) return apply(values(draw));
    FOR_EACH_SHAPE(RUN)
#undef RUN
}
