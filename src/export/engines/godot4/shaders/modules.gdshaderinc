// What the modules of an effect exported from Mote call.

struct Force {
	vec3 acceleration;
	float damping;
	float quadratic;
};

// What one frame's steps are given, and what they find.
struct Step {
	float dt;
	mat3 world_axes;
	vec3 attraction; // From Godot's particle attractors.
	vec4 scene_surface; // The normal of Godot's nearest particle collider, and the distance to it.
	vec3 acceleration;
	bool is_birth;
	bool dies;
	bool touches;
	float impacts;
	float impact_speed;
	vec3 impact_position;
	vec3 impact_normal;
};

Step first_step(mat3 world_axes, vec3 attraction) {
	return Step(0.0, world_axes, attraction, vec4(UP, 1e9), vec3(0.0), false, false, false, 0.0, 0.0, vec3(0.0), UP);
}

// How many sub-particles a frame spawns.
struct Emission {
	float along_the_way;
	float at_start;
	float at_end;
	float at_impact;
};

const int BOUNCE = 0;
const int STICK = 1;
const int DIE = 2;

vec3 attractor_pull(vec3 inward, float strength, float falloff, float core, float reach) {
	float fade = reach > 0.0 ? 1.0 - smoothstep(0.75 * reach, reach, length(inward)) : 1.0;
	// A stiffer core than one step can resolve would fling particles away.
	float stable_core = falloff < 0.0 ? 0.0 : pow(abs(strength) / (4.0 * STEP_RATE * STEP_RATE) + 1e-12, 1.0 / (falloff + 1.0));
	return inward * strength * fade / pow(max(length(inward), max(core, stable_core)), falloff + 1.0);
}

// Returns the velocity that ends a step on the same circle.
vec3 orbital_velocity(vec3 axis, float rate, vec3 outward, float dt) {
	return (rotated(rotation_from_vector(axis * rate * dt), outward) - outward) / max(dt, 1e-9);
}

void set_velocity(inout Particle p, vec3 velocity, float dt) {
	p.position += (velocity - p.velocity) * 0.5 * dt;
	p.velocity = velocity;
}

// Returns the outward normal of a rounded box, and the signed distance to it.
vec4 box_surface(vec3 position, vec3 centre, vec3 angles, vec3 half_size, float rounding, bool is_container) {
	vec4 turn = rotation_from_euler(angles);
	vec3 at = unrotated(turn, position - centre);
	vec3 beyond = abs(at) - half_size;
	float most = max(beyond.x, max(beyond.y, beyond.z));
	vec3 outward = most > 1e-6 ? max(beyond, 0.0) : (beyond.y == most ? UP : step(most, beyond));
	vec3 normal = rotated(turn, normalize(outward * (2.0 * step(0.0, at) - 1.0)));
	return vec4(normal, (most > 1e-6 ? length(outward) : most) - rounding) * (is_container ? -1.0 : 1.0);
}

void collide(inout Particle p, inout Step frame, vec4 surface, float radius, float bounce, float friction, int on_hit, bool raises_events) {
	float depth = radius - surface.w;
	if (depth <= 0.0 || frame.dies && frame.touches) {
		return;
	}
	vec3 normal = surface.xyz;
	float approach = max(-dot(p.velocity + p.flow, normal), 0.0);
	// A particle that only lies on the surface gains this much speed in each step, and that is no impact.
	bool hits = on_hit != BOUNCE || approach > 2.0 * max(-dot(frame.acceleration, normal), 0.0) * frame.dt + 1e-3;
	p.position += normal * depth;
	frame.touches = true;
	if (hits && raises_events) {
		frame.impacts += 1.0;
		frame.impact_speed = approach;
		frame.impact_position = p.position - normal * radius;
		frame.impact_normal = normal;
	}
	if (on_hit == DIE) {
		frame.dies = true;
	} else if (on_hit == STICK) {
		p.is_stuck = true;
		p.velocity = vec3(0.0);
		p.flow = vec3(0.0);
	} else {
		float impulse = approach * (hits ? 1.0 + bounce : 1.0);
		vec3 sliding = p.velocity - normal * dot(p.velocity, normal);
		p.velocity += normal * impulse - sliding * min(friction * impulse / max(length(sliding), 1e-9), 1.0);
	}
}
