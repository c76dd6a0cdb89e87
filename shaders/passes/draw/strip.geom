// Joins two neighbouring points, the older first, with a quad that faces the camera.
#include "lib/draw/knot.glsl"

layout(lines_adjacency) in;
layout(triangle_strip, max_vertices = 4) out;

in Knot knot[];
out Paint paint;

// Not if their emitter jumped between their births.
bool are_joined(Knot older, Knot newer) {
    float reach = 3.0 * max(older.anchor.w, newer.anchor.w) * (older.paint.age - newer.paint.age) + 0.01;
    return older.strand == newer.strand && older.strand.z != 0u && distance(older.anchor.xyz, newer.anchor.xyz) <= reach;
}

void emit_edge(Knot k, vec3 along) {
    vec3 toward = toward_camera(k.paint.place);
    vec3 across = direction_or_up(cross(along, toward));
    SurfaceParameters surface = SETTINGS.surface;
    float width = max(k.width, (is_square(surface) ? 1.0 : 3.0) * metres_a_pixel(k.paint.place));
    float strength = surface.blend == SURFACE_BLEND_CUTOUT ? 1.0 : k.width / max(width, 1e-20);
    for (float side = -1.0; side <= 1.0; side += 2.0) {
        Paint p = k.paint;
        p.place += across * side * 0.5 * width;
        p.normal = 0.6 * toward + across * side;
        p.uv.y = 0.5 + 0.5 * side;
        p.color *= surface.blend == SURFACE_BLEND_PREMULTIPLIED ? vec4(strength) : vec4(1.0, 1.0, 1.0, strength);
        paint = p;
        gl_Position = to_clip(p.place);
        EmitVertex();
    }
}

void main() {
    Knot older = knot[1];
    Knot newer = knot[2];
    if (are_joined(older, newer) && older.paint.age >= 0.0) {
        vec3 before = are_joined(knot[0], older) ? knot[0].paint.place : older.paint.place;
        vec3 after = are_joined(newer, knot[3]) ? knot[3].paint.place : newer.paint.place;
        vec3 leaving = newer.paint.place - before;
        if (newer.paint.age < 0.0) {
            newer.paint.place = mix(older.paint.place, newer.paint.place, older.paint.age / (older.paint.age - newer.paint.age));
        }
        emit_edge(older, leaving);
        emit_edge(newer, after - older.paint.place);
    }
}
