// What the shaders of an effect exported from Mote share. Random numbers and noise are Mote's own,
// so the same seed gives the same swirls. Each shader defines SEED and EMITTER_SALT first.
// Godot keeps only 14 decimals of a number, so none here is smaller than 1e-12.

const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 LUMINANCE_WEIGHTS = vec3(0.2126, 0.7152, 0.0722);

struct Particle {
	vec3 position;
	vec3 velocity; // Its own, which forces change.
	vec3 flow; // The velocity of the flows that carry it.
	vec3 origin; // Where its parent was at its birth.
	float age;
	float lifetime;
	float size;
	float mass;
	vec4 color;
	float angle;
	vec4 orientation;
	uint id;
	float time; // Seconds since the effect began.
	bool is_stuck;
	// Only a surface has these.
	vec2 uv;
	vec3 normal;
	vec3 view;
	float frame;
};

// Godot does not clear local variables.
Particle empty_particle() {
	vec3 zero = vec3(0.0);
	return Particle(zero, zero, zero, zero, 0.0, 0.0, 0.0, 1.0, vec4(0.0), 0.0, vec4(zero, 1.0), 0u, 0.0, false, zero.xy, zero, zero, 0.0);
}

float life_of(Particle p) {
	return clamp(p.age / max(p.lifetime, 1e-9), 0.0, 1.0);
}

vec3 normalize_or_up(vec3 v) {
	return dot(v, v) > 1e-12 ? normalize(v) : UP;
}

vec2 circle_point(float turns) {
	return vec2(cos(TAU * turns), sin(TAU * turns));
}

// Reads a curve or a gradient, whose first and last texels are its ends.
vec4 curve_at(sampler2D curve, float t) {
	float width = float(textureSize(curve, 0).x);
	return textureLod(curve, vec2((clamp(t, 0.0, 1.0) * (width - 1.0) + 0.5) / width, 0.5), 0.0);
}

uvec4 mix_words(uvec4 v) {
	v.x += v.y * v.w;
	v.y += v.z * v.x;
	v.z += v.x * v.y;
	v.w += v.y * v.z;
	return v;
}

uvec4 hash4(uvec4 key) {
	uvec4 v = mix_words(key * 1664525u + 1013904223u);
	return mix_words(v ^ (v >> 16u));
}

vec4 random4(uint id, uint salt) {
	return (vec4(hash4(uvec4(id, SEED, EMITTER_SALT, salt)) >> 9u) + 0.5) / 8388608.0;
}

// Turns even random numbers into normal ones, by Winitzki's approximation.
vec4 to_normal(vec4 u) {
	vec4 x = (2.0 * u - 1.0) * 0.9973;
	vec4 tail = log(1.0 - x * x);
	vec4 bend = 2.0 / (PI * 0.147) + 0.5 * tail;
	return sign(x) * sqrt(2.0 * max(sqrt(bend * bend - tail / 0.147) - bend, 0.0));
}

vec3 corner_curl(ivec3 corner, vec3 offset, float time, uint seed) {
	uvec4 bits = hash4(uvec4(uvec3(corner), seed));
	vec3 slope = vec3(bits.xyz >> 16u) / 32768.0 - 1.0;
	vec3 phase = vec3((uvec3(bits.w) >> uvec3(2u, 12u, 22u)) & uvec3(1023u)) / 1024.0 + time;
	vec3 wave = abs(fract(phase) * 4.0 - 2.0) - 1.0;
	float fade = max(0.5 - dot(offset, offset), 0.0);
	vec3 gradient = fade * fade * fade * (fade * slope - 8.0 * dot(slope, offset) * offset);
	return cross(gradient, wave * (1.5 - 0.5 * wave * wave));
}

vec3 curl_noise(vec3 position, float time, uint seed) {
	vec3 at = 0.6 * position;
	vec3 cell = floor(at + dot(at, vec3(1.0 / 3.0)));
	vec3 offset = at - cell + dot(cell, vec3(1.0 / 6.0));
	vec3 ahead = vec3(float(offset.x >= offset.y), float(offset.y >= offset.z), float(offset.z > offset.x));
	vec3 second = min(ahead, 1.0 - ahead.zxy);
	vec3 third = max(ahead, 1.0 - ahead.zxy);
	return 36.0 * (corner_curl(ivec3(cell), offset, time, seed)
			+ corner_curl(ivec3(cell + second), offset - second + 1.0 / 6.0, time, seed)
			+ corner_curl(ivec3(cell + third), offset - third + 2.0 / 6.0, time, seed)
			+ corner_curl(ivec3(cell + 1.0), offset - 0.5, time, seed));
}

float smooth_noise(vec3 position, uint seed) {
	vec3 u = smoothstep(vec3(0.0), vec3(1.0), fract(position));
	float sum = 0.0;
	for (int corner = 0; corner < 8; corner++) {
		ivec3 upper = ivec3(corner, corner >> 1, corner >> 2) & ivec3(1);
		vec3 weights = mix(1.0 - u, u, vec3(upper));
		uint bits = hash4(uvec4(uvec3(ivec3(floor(position)) + upper), seed)).x;
		sum += weights.x * weights.y * weights.z * (float(bits >> 8u) / 8388608.0 - 1.0);
	}
	return sum;
}

vec3 to_hsv(vec3 rgb) {
	float largest = max(rgb.r, max(rgb.g, rgb.b));
	float spread = largest - min(rgb.r, min(rgb.g, rgb.b));
	vec3 sixths = (rgb.gbr - rgb.brg) / max(spread, 1e-12) + vec3(0.0, 2.0, 4.0);
	float hue = rgb.r == largest ? sixths.r : (rgb.g == largest ? sixths.g : sixths.b);
	return vec3(hue / 6.0, spread / max(largest, 1e-12), largest);
}

vec3 from_hsv(vec3 hsv) {
	vec3 pure = clamp(2.0 - 6.0 * abs(fract(hsv.x + vec3(0.5, 1.0 / 6.0, 5.0 / 6.0)) - 0.5), 0.0, 1.0);
	return hsv.z * mix(vec3(1.0), pure, clamp(hsv.y, 0.0, 1.0));
}

// Rotations are quaternions, with the real part in w.
vec3 rotated(vec4 q, vec3 v) {
	return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

vec3 unrotated(vec4 q, vec3 v) {
	return rotated(vec4(-q.xyz, q.w), v);
}

vec4 concat_rotations(vec4 first, vec4 second) {
	return vec4(second.w * first.xyz + first.w * second.xyz + cross(second.xyz, first.xyz),
			second.w * first.w - dot(second.xyz, first.xyz));
}

vec4 rotation_from_vector(vec3 spin) {
	return vec4(normalize_or_up(spin) * sin(0.5 * length(spin)), cos(0.5 * length(spin)));
}

vec4 rotation_from_euler(vec3 angles) {
	vec4 about_x = rotation_from_vector(vec3(radians(angles.x), 0.0, 0.0));
	vec4 about_y = rotation_from_vector(vec3(0.0, radians(angles.y), 0.0));
	return concat_rotations(concat_rotations(about_x, about_y), rotation_from_vector(vec3(0.0, 0.0, radians(angles.z))));
}

vec4 rotation_from_up_to(vec3 to) {
	return to.y > -0.999999 ? normalize(vec4(to.z, 0.0, -to.x, 1.0 + to.y)) : vec4(1.0, 0.0, 0.0, 0.0);
}

// Replaces some of a surface's own colour with light that it emits.
void mix_in_glow(inout vec4 texel, inout vec3 glow, vec4 color, float amount) {
	texel.rgb *= 1.0 - amount * min(color.a, 1.0);
	glow = mix(glow, color.rgb, amount * min(color.a, 1.0));
}
