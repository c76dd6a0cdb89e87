// A mesh's bounding volume hierarchy, in depth-first order, so that walking it needs no stack. A node
// is two texels: its least corner and the texel after its subtree, then its most corner and how many
// triangles follow it, at three texels each.
#include "lib/stages/collider.glsl"
#include "lib/tables/table.glsl"

// A particle is stopped `radius` + `skin` short of a triangle, so rounding never puts it behind one.
void touch_triangle(vec3 a, vec3 b, vec3 c, Probe probe, float skin, inout Touch first) {
    vec3 area = cross(b - a, c - a);
    vec3 normal = normalize(area);
    float from = dot(probe.from - a, normal);
    normal *= from < 0.0 ? -1.0 : 1.0;
    from = abs(from);
    vec3 path = probe.to - probe.from;
    float closing = -dot(path, normal);
    float clearance = probe.radius + skin;
    float share = clamp((from - clearance) / closing, 0.0, 1.0);
    if (!(closing > 0.0) || from - closing >= clearance - 0.5 * skin || share >= first.share) {
        return;
    }

    // Edges are widened a little, or a path could slip between two neighbours.
    vec3 at = probe.from + path * min(from / closing, 1.0);
    vec3 inward = vec3(dot(cross(b - a, at - a), area), dot(cross(c - b, at - b), area), dot(cross(a - c, at - c), area));
    vec3 margin = (0.25 * skin + 0.5 * probe.radius) * length(area) * vec3(distance(a, b), distance(b, c), distance(c, a));
    if (all(greaterThanEqual(inward, -margin))) {
        float lift = from < clearance - 0.25 * skin ? 0.25 * skin : 0.0;
        first = Touch(share, probe.from + path * share + normal * lift, normal, true);
    }
}

Touch touch_tree(Table tree, Probe probe, float skin) {
    const int MOST_NODES = 4096;
    vec3 path = probe.to - probe.from;
    vec3 inverse = 1.0 / mix(path, vec3(1e-12), lessThan(abs(path), vec3(1e-12)));
    float margin = 1.5 * (probe.radius + skin);

    Touch first = NO_TOUCH;
    int end = counts_of(tree).x;
    int texel = TABLE_HEADER;
    for (int nodes = 0; nodes < MOST_NODES && texel < end; ++nodes) {
        vec4 least = table_texel(tree, texel);
        vec4 most = table_texel(tree, texel + 1);
        vec3 a = (least.xyz - margin - probe.from) * inverse;
        vec3 b = (most.xyz + margin - probe.from) * inverse;
        vec3 enters = min(a, b);
        vec3 leaves = max(a, b);
        bool met = max(max(enters.x, enters.y), max(enters.z, 0.0)) <= min(min(leaves.x, leaves.y), min(leaves.z, 1.0));
        texel = met ? texel + 2 : int(least.w);
        for (int left = met ? int(most.w) : 0; left > 0; --left, texel += 3) {
            touch_triangle(table_texel(tree, texel).xyz, table_texel(tree, texel + 1).xyz,
                           table_texel(tree, texel + 2).xyz, probe, skin, first);
        }
    }
    // A path too tangled to search is stopped rather than let through.
    return texel < end ? Touch(0.0, probe.from, -direction_or_up(path), true) : first;
}
