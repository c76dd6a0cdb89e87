// Sweeps a sphere against a mesh's bounding volume hierarchy. The nodes are in depth-first order, so traversal needs no
// stack. A node is two texels: its minimum corner and the texel after its subtree, and then its maximum corner and the
// number of triangles that follow it. A triangle is three texels.
#include "lib/stages/collider.glsl"
#include "lib/tables/table.glsl"

// A particle is stopped `radius` + `skin` short of a triangle, so that rounding never puts it behind one.
void sweep_triangle(vec3 a, vec3 b, vec3 c, Probe probe, float skin, inout Touch first) {
    vec3 area = cross(b - a, c - a);
    vec3 normal = normalize(area);
    float from = dot(probe.from - a, normal);
    normal *= from < 0.0 ? -1.0 : 1.0;
    from = abs(from);
    vec3 path = probe.to - probe.from;
    float closing = -dot(path, normal);
    float clearance = probe.radius + skin;
    float fraction = clamp((from - clearance) / closing, 0.0, 1.0);
    if (!(closing > 0.0) || from - closing >= clearance - 0.5 * skin || fraction >= first.share) {
        return;
    }

    // Edges are widened slightly, because a path could otherwise slip between two adjacent triangles.
    vec3 at = probe.from + path * min(from / closing, 1.0);
    vec3 inward =
        vec3(dot(cross(b - a, at - a), area), dot(cross(c - b, at - b), area), dot(cross(a - c, at - c), area));
    vec3 margin =
        (0.25 * skin + 0.5 * probe.radius) * length(area) * vec3(distance(a, b), distance(b, c), distance(c, a));
    if (all(greaterThanEqual(inward, -margin))) {
        float lift = from < clearance - 0.25 * skin ? 0.25 * skin : 0.0;
        first = Touch(fraction, probe.from + path * fraction + normal * lift, normal, true);
    }
}

Touch sweep_bvh(Table bvh, Probe probe, float skin) {
    const int MAX_NODES = 4096;
    vec3 path = probe.to - probe.from;
    vec3 inverse = 1.0 / mix(path, vec3(1e-12), lessThan(abs(path), vec3(1e-12)));
    float margin = 1.5 * (probe.radius + skin);

    Touch first = NO_TOUCH;
    int end = counts_of(bvh).x;
    int texel = TABLE_HEADER;
    for (int nodes = 0; nodes < MAX_NODES && texel < end; ++nodes) {
        vec4 node_min = table_texel(bvh, texel);
        vec4 node_max = table_texel(bvh, texel + 1);
        vec3 a = (node_min.xyz - margin - probe.from) * inverse;
        vec3 b = (node_max.xyz + margin - probe.from) * inverse;
        vec3 enters = min(a, b);
        vec3 leaves = max(a, b);
        bool overlaps =
            max(max(enters.x, enters.y), max(enters.z, 0.0)) <= min(min(leaves.x, leaves.y), min(leaves.z, 1.0));
        texel = overlaps ? texel + 2 : int(node_min.w);
        for (int left = overlaps ? int(node_max.w) : 0; left > 0; --left, texel += 3) {
            sweep_triangle(table_texel(bvh, texel).xyz, table_texel(bvh, texel + 1).xyz,
                           table_texel(bvh, texel + 2).xyz, probe, skin, first);
        }
    }
    // A path that runs out of node visits is stopped rather than let through.
    return texel < end ? Touch(0.0, probe.from, -normalize_or_up(path), true) : first;
}
