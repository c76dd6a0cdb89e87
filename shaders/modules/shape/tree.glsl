/* {
  "id": "tree",
  "stage": "shape",
  "description": "A trunk that branches at random and ends in leaves, for the foliage renderer. Each birth makes a whole tree, which stays for ever.",
  "attributes": ["root", "limb", "crown"],
  "outline": "point",
  "parameters": [
    {"name": "crown", "type": "choice", "options": ["ellipsoid", "cone"], "default": "ellipsoid",
     "description": "What its branches fill: that of a broadleaf, or of a conifer."},
    {"name": "height", "type": "number", "default": 6, "range": [0.001, 1e4], "slider": [1, 30], "unit": "m",
     "description": "Like its other lengths and angles, a random one is drawn once for each tree."},
    {"name": "width", "type": "number", "default": 0.75, "range": [0.01, 4], "slider": [0.2, 1.5],
     "description": "Of its crown, as a share of its height."},
    {"name": "bare_trunk", "type": "number", "default": 0.25, "range": [0, 0.9],
     "description": "The share of its height that is below the crown."},
    {"name": "trunk_width", "type": "number", "default": 0.04, "range": [0.0001, 0.3], "slider": [0.01, 0.1],
     "description": "As a share of its height."},
    {"name": "levels", "type": "integer", "default": 3, "range": [1, 8], "slider": [1, 4], "varies": false,
     "description": "How many times it branches."},
    {"name": "branches", "type": "integer", "default": 14, "range": [1, 256], "slider": [4, 80], "varies": false,
     "description": "From the trunk."},
    {"name": "twigs", "type": "integer", "default": 5, "range": [1, 32], "slider": [2, 14], "varies": false,
     "description": "From each branch, and from each twig but the last."},
    {"name": "leaves", "type": "integer", "default": 24, "range": [0, 1024], "slider": [0, 60], "varies": false,
     "description": "On each of the last twigs."},
    {"name": "branch_angle", "type": "number", "default": 60, "range": [0, 150], "unit": "°",
     "description": "From the trunk. Those near the top are steeper."},
    {"name": "twig_angle", "type": "number", "default": 45, "range": [0, 120], "unit": "°", "description": "From their branch."},
    {"name": "twig_length", "type": "number", "default": 0.55, "range": [0.01, 1], "description": "As a share of their branch's."},
    {"name": "droop", "type": "number", "default": -0.1, "range": [-1, 1], "description": "Bends branches down. Below zero they turn up."},
    {"name": "flatness", "type": "number", "default": 0.2, "range": [0, 1], "description": "Lays twigs in level fans, as a fir's are."},
    {"name": "crookedness", "type": "number", "default": 0.25, "range": [0, 1], "description": "How far each stem strays from straight."},
    {"name": "leaf_spread", "type": "number", "default": 0.04, "range": [0, 0.3], "slider": [0, 0.08],
     "description": "How far leaves lie from their twig, as a share of its height."}
  ]
} */
#include "lib/crown.glsl"

// Its particles are the segments of the trunk, then those of each level, and then the leaves, one for each
// twig in turn. So the first leaves are spread over all of it. effect/broods.cpp counts them.
const uint TRUNK_SEGMENTS = 8u;

uint tree_segments(uint level) {
    return max(TRUNK_SEGMENTS >> level, 1u);
}

uint tree_forks(Parameters self, uint level) {
    return uint(level == 1u ? self.branches : self.twigs);
}

uint limb_count(Parameters self) {
    uint count = TRUNK_SEGMENTS;
    for (uint level = 1u, stems = 1u; level <= uint(self.levels); ++level) {
        stems *= tree_forks(self, level);
        count += stems * tree_segments(level);
    }
    return count;
}

struct Stem {
    vec3 base, span, bend;
    float width;
    float segments;
};

// Straight between its joints, as it is drawn, so that what grows from it touches it.
vec3 along_stem(Stem stem, float u) {
    float joint = min(floor(u * stem.segments), stem.segments - 1.0);
    vec2 ends = (joint + vec2(0.0, 1.0)) / stem.segments;
    return stem.base + stem.span * u + stem.bend * mix(ends.x * ends.x, ends.y * ends.y, u * stem.segments - joint);
}

float width_along(Stem stem, float u) {
    return stem.width * (1.0 - 0.88 * u);
}

// The nth stem that grows from another.
Stem tree_fork(Parameters self, Crown crown, Stem parent, uint level, uint nth, uint key) {
    vec4 u = random4(self.random, 2u * key);
    vec4 v = random4(self.random, 2u * key + 1u);
    float rank = (float(nth) + u.x) / float(tree_forks(self, level));
    float along = mix(level == 1u ? min(crown.bottom / parent.span.y, 0.9) : 0.25, 1.0, rank);
    float angle = level > 1u ? self.twig_angle * mix(1.2, 0.6, rank) : self.branch_angle * (crown.is_cone ? mix(1.1, 0.65, rank * rank) : mix(1.2, 0.2, rank * rank));
    vec2 tilt = on_circle(angle / 360.0 * mix(0.85, 1.15, u.y));
    vec2 round = on_circle(0.381966 * float(nth) + 0.15 * u.z + fract(dot(parent.span, vec3(37.0))));
    vec3 way = turn_up_to(direction_or_up(parent.span + 2.0 * along * parent.bend)) * vec3(round.x * tilt.y, tilt.x, round.y * tilt.y);
    way = direction_or_up(level > 1u ? vec3(way.x, mix(way.y, normalize(parent.span).y, self.flatness), way.z) : way);

    vec3 base = along_stem(parent, along);
    float room = max(way_out_of(crown, base, way), 0.03 * crown.top);
    float reach = (level > 1u ? min(length(parent.span) * self.twig_length * mix(1.1, 0.55, rank), room * 1.2) : room * 0.85) * mix(0.7, 1.1, u.w);
    return Stem(base, way * reach, reach * ((2.0 * v.xyz - 1.0) * self.crookedness - self.droop * UP),
                min(width_along(parent, along) * 0.65, 0.06 * reach), float(tree_segments(level)));
}

struct Part {
    vec3 place;
    vec4 limb; // From there to its end, and its width. A leaf has a direction, and no width.
    float end_width;
    Crown crown;
};

vec3 tree_bounded(Crown crown, vec3 at) {
    vec3 offset = at - 0.5 * crown.top * UP;
    return at - offset * max(1.0 - bound_of(crown) / max(length(offset), 1e-9), 0.0);
}

// `self` is drawn for the tree, not for the particle.
Part part_of(Parameters self, uint part) {
    Crown crown = Crown(self.crown == TREE_CROWN_CONE, self.bare_trunk * self.height, self.height, 0.5 * self.width * self.height);
    vec4 u = 2.0 * random4(self.random, 0u) - 1.0;
    vec3 lean = vec3(u.x, 0.0, u.y) * 0.25 * self.crookedness * self.height;
    Stem stem = Stem(vec3(0.0), UP * self.height * (crown.is_cone ? 0.98 : mix(0.75, 0.95, self.bare_trunk)) + lean, -1.3 * lean, self.trunk_width * self.height, float(TRUNK_SEGMENTS));

    // Down the levels until the one that holds the part. A stem's number has its trunk's fork as its lowest digit.
    uint level = 0u;
    uint stems = 1u;
    uint left = part;
    while (level < uint(self.levels) && left >= stems * tree_segments(level)) {
        left -= stems * tree_segments(level);
        stems *= tree_forks(self, ++level);
    }
    bool is_leaf = left >= stems * tree_segments(level);
    for (uint deep = 1u, above = 1u; deep <= level; above *= tree_forks(self, deep++)) {
        uint forks = tree_forks(self, deep);
        stem = tree_fork(self, crown, stem, deep, left / above % forks, left % (above * forks) * 8u + deep);
    }

    if (is_leaf) {
        vec4 v = random4(self.random, 0x80000000u + part);
        vec3 aside = direction_in_cone(v.xy, PI) * vec3(1.0, 1.0 - 0.7 * self.flatness, 1.0);
        vec3 place = along_stem(stem, mix(0.1, 1.0, v.z)) + aside * sqrt(v.w) * self.leaf_spread * self.height;
        return Part(tree_bounded(crown, place), vec4(direction_or_up(aside + 0.8 * normalize(stem.span)), 0.0), 0.0, crown);
    }
    vec2 ends = (float(left / stems) + vec2(0.0, 1.0)) / stem.segments;
    vec3 from = tree_bounded(crown, along_stem(stem, ends.x));
    float flare = part == 0u ? 1.3 : 1.0;
    return Part(from, vec4(tree_bounded(crown, along_stem(stem, ends.y)) - from, flare * width_along(stem, ends.x)), width_along(stem, ends.y), crown);
}

Outlet apply(Parameters self) {
    return outlet(vec3(0.0), UP);
}
