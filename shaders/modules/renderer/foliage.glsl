/* {
  "id": "foliage",
  "stage": "renderer",
  "description": "The limbs and leaves of a tree shape, shaded after Reeves and Blau. A particle's size and colour are a leaf's.",
  "draws": "trees",
  "groups": ["surface", "flipbook"],
  "defaults": {"blend": "cutout", "cutoff": 0.02, "lit": 1, "shadow": 1},
  "parameters": [
    {"name": "bark", "type": "color", "default": [0.12, 0.085, 0.06, 1], "range": [0, 1e6], "slider": [0, 1],
     "description": "The colour of the limbs."},
    {"name": "leaf_width", "type": "number", "default": 0.65, "range": [0.01, 1], "description": "As a share of its length. Needles have little."},
    {"name": "self_shadow", "type": "number", "default": 0.55, "range": [0, 1000], "slider": [0, 3], "unit": "/m",
     "description": "Sunlight falls as e to minus this times the depth of crown toward the sun."},
    {"name": "occlusion", "type": "number", "default": 0.9, "range": [0, 1000], "slider": [0, 3], "unit": "/m",
     "description": "The sky's light falls likewise with the depth below the crown's surface,"},
    {"name": "least_ambient", "type": "number", "default": 0.25, "range": [0, 1], "description": "but never below this share."},
    {"name": "shadow_fade", "type": "number", "default": 4, "range": [0.0001, 1e6], "slider": [0.2, 20], "unit": "m",
     "description": "Below the line from a neighbour's top to the sun, shadow grows likelier until this far down."},
    {"name": "relief", "type": "number", "default": 0.6, "range": [0, 1], "description": "How much a leaf's own tilt changes its light."},
    {"name": "detail", "type": "number", "default": 300, "range": [0, 1e6], "slider": [0, 1000], "unit": "px", "varies": false,
     "description": "A tree that is less tall than this on the screen is drawn with fewer, larger leaves."}
  ]
} */
#include "lib/crown.glsl"
#include "lib/stages/shape.glsl"

// A quad from one end to the other, lit at each side.
struct Sprig {
    vec3 from, to;
    vec3 across;
    vec2 widths;
    vec4 left, right;
};

// In the world.
struct Tree {
    vec3 foot, top;
    float radius; // Of its crown.
    float bound;  // About its middle, of all that is drawn.
    float kept;   // The share of its leaves.
};

const float FEWEST_LEAVES = 1.0 / 32.0;

Tree tree_of(Parameters self, Shown s) {
    Crown crown = CROWN_OF(s);
    vec3 top = s.foot + s.effect_axes[1] * crown.top * s.scale;
    float pixels = crown.top * s.scale / max(metres_a_pixel(0.5 * (s.foot + top)), 1e-9);
    float kept = clamp(pixels * pixels / max(self.detail * self.detail, 1e-9), FEWEST_LEAVES, 1.0);
    const float WIDEST_TRUNK = 0.2;
    float bound = bound_of(crown) + (MOST_SWAY + WIDEST_TRUNK) * crown.top + emitter.largest_size * inversesqrt(kept);
    return Tree(s.foot, top, crown.radius * s.scale, bound * s.scale, kept);
}

// Multiplies a part's size. The last leaves shrink away as the tree recedes, and the first grow to cover as much.
float thinning_of(Tree tree, uint part) {
    uint limbs = limb_count(shape_values_0(BLANK_DRAW));
    float rank = float(part - limbs) / float(max(emitter.brood - limbs, 1u));
    float leaves = part < limbs ? 1.0 : clamp(5.0 - 4.0 * rank / tree.kept, 0.0, 1.0) / min(1.125 * tree.kept, 1.0);
    return sqrt(leaves) * float(part < limbs || shape_values_0(BLANK_DRAW).leaves > 0.0);
}

#ifdef HAS_LIGHTING
// How far a place lies toward the sun along the ground, times the slope of its rays.
float sunward_rise(vec3 place) {
    vec3 sun = sun_axes[2].xyz;
    return dot(place.xz, sun.xz) * sun.y / max(dot(sun.xz, sun.xz), 1e-6);
}

// The shares of the sun's light and of the sky's that reach a part.
vec2 foliage_light(Parameters self, Shown s, float shadow_line, float chance) {
    Crown crown = CROWN_OF(s);
    float below = shadow_line + sunward_rise(s.position) - s.position.y;
    float sun = exp(-self.self_shadow * way_out_of(crown, s.root.xyz, sun_axes[2].xyz * s.effect_axes));
    return vec2(below > chance * self.shadow_fade * s.scale ? 0.0 : sun,
                max(exp(-self.occlusion * depth_within(crown, s.root.xyz)), self.least_ambient));
}

Sprig apply(Parameters self, inout Shown s, float shadow_line) {
    vec4 u = random4(self.random, 1u);
    vec3 toward = toward_camera(s.position);
    s.bare = s.limb.w > 0.0;
    vec2 shares = foliage_light(self, s, shadow_line, s.bare ? 0.5 : u.w);
    if (s.bare) {
        // A little long, to hide the notch at a bend.
        Sprig limb = Sprig(s.position, s.position + 1.03 * s.limb.xyz, direction_or_up(cross(s.limb.xyz, toward)), vec2(s.limb.w, s.crown.z * s.scale), self.bark, self.bark);
        shares.y = mix(shares.y, 1.0, 0.3);
        limb.left.rgb *= mix(vec3(1.0), light_on(s.position, normalize(0.5 * toward - limb.across), 0.2, shares), self.surface.lit);
        limb.right.rgb *= mix(vec3(1.0), light_on(s.position, normalize(0.5 * toward + limb.across), 0.2, shares), self.surface.lit);
        return limb;
    }
    float size = min(s.size, emitter.largest_size * s.scale) * thinning_of(tree_of(self, s), s.draw.birth % emitter.brood);
    vec3 way = direction_or_up(s.limb.xyz);
    vec3 across = direction_or_up(cross(way, direction_in_cone(u.xy, 1.6)));
    shares.x *= mix(1.0, 1.6 * abs(dot(cross(across, way), sun_axes[2].xyz)), self.relief);
    vec4 color = vec4(s.color.rgb * mix(vec3(1.0), light_on(s.position, vec3(0.0), 1.0, shares), self.surface.lit), s.color.a);
    return Sprig(s.position - 0.5 * size * way, s.position + 0.5 * size * way, across, vec2(size * self.leaf_width), color, color);
}
#endif

// To the rest of the scene, its shadow is that of a ball of leaves on each segment of the trunk.
Matter crown_matter(Parameters self, inout Shown s) {
    Crown crown = CROWN_OF(s);
    uint part = s.draw.birth % emitter.brood;
    float tall = (crown.top - crown.bottom) / float(TRUNK_SEGMENTS);
    float height = crown.bottom + (float(part) + 0.5) * tall;
    float girth = girth_of(crown, height) * s.scale;
    s.position = s.foot + s.effect_axes[1] * height * s.scale;
    float leafy = min(4.0 * s.size / max(emitter.largest_size * s.scale, 1e-9), 1.0) * min(shape_values_0(BLANK_DRAW).leaves, 1.0);
    s.size = 2.4 * girth;
    return Matter(part < TRUNK_SEGMENTS ? leafy * self.surface.shadow * self.self_shadow * PI * girth * girth * tall : 0.0, vec3(0.0), vec3(0.0));
}

float reach(Parameters self, Shown s) {
    return s.limb.w > 0.0 ? 1.03 * length(s.limb.xyz) + s.limb.w : s.size * inversesqrt(self.detail > 0.0 ? FEWEST_LEAVES : 1.0);
}
