render_mode cull_disabled, specular_disabled;
#ifndef LIT
render_mode unshaded;
#endif
#if defined(BLEND_ADDITIVE)
render_mode blend_add, fog_disabled;
#elif defined(BLEND_PREMULTIPLIED)
render_mode blend_premul_alpha, fog_disabled;
#elif defined(BLEND_MULTIPLY)
render_mode blend_mul, fog_disabled;
#endif
#if !defined(MODE_RIGID) && !defined(MODE_CLOTH)
#define SPRITE
#endif

// The scene's AnimationPlayer sets this.
instance uniform float seconds = 0.0;

uniform int frames = 2;
uniform float fps = 30.0;
uniform sampler2D position_texture : filter_nearest, repeat_disable;
uniform sampler2D rotation_texture : filter_nearest, repeat_disable;
uniform sampler2D scale_texture : filter_nearest, repeat_disable;
uniform sampler2D color_texture : filter_nearest, repeat_disable;
uniform sampler2D extra_texture : filter_nearest, repeat_disable;

uniform float cutoff = 0.5;
uniform float lit = 0.0;
uniform bool wraps_light = false;
uniform float translucency = 0.0;
uniform float softness = 0.0;
uniform bool is_round = false;
#ifdef TEXTURED
uniform sampler2D main_texture : source_color, filter_linear_mipmap, repeat_enable;
uniform int flipbook_columns = 1;
uniform int flipbook_rows = 1;
uniform int flipbook_frames = 1;
uniform bool flipbook_blends = true;
uniform bool flipbook_loops = false;
#endif
#ifdef GRADIENT_MAPPED
uniform sampler2D gradient_map : filter_linear, repeat_disable;
#endif
#ifdef SOFT_PARTICLES
uniform sampler2D scene_depth : hint_depth_texture, filter_nearest, repeat_disable;
#endif

varying vec4 tint;
varying vec4 look; // The flipbook's frame, how lit it is, whether it is plain, and whether it is hidden.

vec4 fetch(sampler2D image, vec2 texel, float frame) {
	return textureLod(image, vec2(texel.x, (frame + texel.y) / float(frames)), 0.0);
}

vec3 rotate(vec4 q, vec3 v) {
	return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

vec3 direction_of(vec3 v) {
	return dot(v, v) > 1e-20 ? normalize(v) : vec3(0.0, 1.0, 0.0);
}

void vertex() {
	float frame = clamp(seconds * fps, 0.0, float(frames - 1));
	float a = floor(frame);
	float b = min(a + 1.0, float(frames - 1));
	float t = frame - a;
	// A point that appears or disappears between the two frames takes the nearer one.
	vec4 position_a = fetch(position_texture, UV2, a);
	vec4 position_b = fetch(position_texture, UV2, b);
	t = min(position_a.w, position_b.w) > 0.0 ? t : round(t);
	int state = int(t < 0.5 ? position_a.w : position_b.w);
	bool hidden = state == 0 || ((state - 1) & int(CUSTOM0.y + 0.5)) != 0;

	vec3 position = mix(position_a.xyz, position_b.xyz, t);
	vec4 q_a = fetch(rotation_texture, UV2, a);
	vec4 q_b = fetch(rotation_texture, UV2, b);
	vec4 q = mix(q_a, dot(q_a, q_b) < 0.0 ? -q_b : q_b, t);
	q /= max(length(q), 1e-9);
	vec4 scale_a = fetch(scale_texture, UV2, a);
	vec4 scale_b = fetch(scale_texture, UV2, b);
	vec4 scale = mix(scale_a, scale_b, t);
	vec4 extra = mix(fetch(extra_texture, UV2, a), fetch(extra_texture, UV2, b), t);
	tint = COLOR * mix(fetch(color_texture, UV2, a), fetch(color_texture, UV2, b), t);
	look = vec4(scale.w, lit, float(CUSTOM0.x > 0.5), float(hidden));

#if defined(MODE_RIGID)
	VERTEX = position + rotate(q, VERTEX * scale.xyz);
	NORMAL = rotate(q, direction_of(NORMAL * scale.yzx * scale.zxy / max(dot(scale.xyz, scale.xyz), 1e-20)));
	if (CUSTOM0.x > 1.5) {
		tint.rgb = extra.rgb;
		look.y *= 1.0 - extra.w;
	}
#elif defined(MODE_CLOTH)
	VERTEX = position;
	NORMAL = rotate(q, NORMAL);
#else
	mat4 camera = inverse(MODELVIEW_MATRIX);
	bool is_orthographic = PROJECTION_MATRIX[3].w == 1.0;
	vec3 to_camera = direction_of(is_orthographic ? camera[2].xyz : camera[3].xyz - position);
#if defined(MODE_CAMERA_SPRITE)
	vec3 across = normalize(camera[0].xyz);
	vec3 along = normalize(camera[1].xyz);
#elif defined(MODE_AXIS_SPRITE)
	vec3 along = rotate(q, vec3(0.0, 1.0, 0.0));
	vec3 across = direction_of(cross(along, to_camera));
#else
	vec3 across = rotate(q, vec3(1.0, 0.0, 0.0));
	vec3 along = rotate(q, vec3(0.0, 1.0, 0.0));
#endif
	vec3 facing = cross(across, along);
	float angle = TAU * (scale_a.z + (fract(scale_b.z - scale_a.z + 0.5) - 0.5) * t);
	vec3 right = (across * cos(angle) + along * sin(angle)) * scale.x;
	vec3 up = (along * cos(angle) - across * sin(angle)) * scale.y;
	// The normal points toward the vertex's corner. The rest of its offset is the sprite's pivot.
	vec2 corner = 0.5 * round(NORMAL.xy);
	position += right * (VERTEX.x - corner.x) + up * (VERTEX.y - corner.y);
	NORMAL = direction_of(right) * NORMAL.x + direction_of(up) * NORMAL.y + to_camera * NORMAL.z;

	// A streak stretches the sprite behind it. The share of it that is motion blur also dims it.
	vec3 travel = extra.xyz - facing * dot(extra.xyz, facing);
	vec3 heading = direction_of(travel);
	float stretch = length(travel) / max(length(vec2(dot(heading, right), dot(heading, up))), 1e-12);
	right += heading * dot(right, heading) * stretch;
	up += heading * dot(up, heading) * stretch;
	float strength = (1.0 + stretch * extra.w) / (1.0 + stretch);
#ifndef BLEND_CUTOUT
	// A sprite that is under a few pixels across is widened and dimmed, so that it does not flicker.
	float depth = is_orthographic ? 1.0 : max(-(MODELVIEW_MATRIX * vec4(position, 1.0)).z, 0.0);
	float pixel = 2.0 * depth * length(camera[1].xyz) / abs(PROJECTION_MATRIX[1].y * VIEWPORT_SIZE.y);
	vec2 growth = max((is_round ? 2.4 : 1.0) * pixel / max(vec2(length(right), length(up)), 1e-12), 1.0);
	right *= growth.x;
	up *= growth.y;
	strength /= growth.x * growth.y;
#endif
#ifdef BLEND_PREMULTIPLIED
	tint.rgb *= strength;
#endif
	tint.a *= strength;
	VERTEX = position - 0.5 * travel + right * corner.x + up * corner.y;
#endif
}

#ifdef TEXTURED
vec4 flipbook_cell(vec2 uv, float frame) {
	float count = float(flipbook_frames);
	float index = flipbook_loops ? floor(mod(frame + 0.5, count)) : min(frame, count - 1.0);
	vec2 cells = vec2(float(flipbook_columns), float(flipbook_rows));
	vec2 margin = 0.5 * cells / vec2(textureSize(main_texture, 0));
	vec2 within = clamp(uv, margin, 1.0 - margin);
#ifndef SPRITE
	within = flipbook_frames == 1 ? uv : within;
#endif
	vec4 texel = texture(main_texture, (within + vec2(mod(index, cells.x), floor((index + 0.5) / cells.x))) / cells);
	return vec4(texel.rgb * texel.a, texel.a);
}
#endif

void fragment() {
	// The texel is premultiplied.
#ifdef TEXTURED
	float frame = floor(max(look.x, 0.0) + 1e-3);
	float between = flipbook_blends ? max(look.x - frame, 0.0) : 0.0;
	vec4 texel = mix(flipbook_cell(UV, frame), flipbook_cell(UV, frame + 1.0), between);
#else
	vec2 offset = 2.0 * UV - 1.0;
	vec4 texel = vec4(is_round ? pow(max(1.0 - dot(offset, offset), 0.0), 2.0) : 1.0);
#endif
#ifdef GRADIENT_MAPPED
	float steps = float(textureSize(gradient_map, 0).x);
	float level = dot(texel.rgb, vec3(0.2126, 0.7152, 0.0722));
	vec4 mapped = textureLod(gradient_map, vec2((level * (steps - 1.0) + 0.5) / steps, 0.5), 0.0);
	texel = vec4(mapped.rgb, 1.0) * mapped.a * texel.a;
#endif
	texel = look.z > 0.5 ? vec4(1.0) : texel;
	if (look.w > 0.0) {
		discard;
	}
#ifdef SOFT_PARTICLES
	vec4 behind = INV_PROJECTION_MATRIX * vec4(2.0 * SCREEN_UV - 1.0, texture(scene_depth, SCREEN_UV).r, 1.0);
	texel *= clamp((VERTEX.z - behind.z / behind.w) / softness, 0.0, 1.0);
#endif

	vec3 color = tint.rgb * texel.rgb;
	float alpha = texel.a * min(tint.a, 1.0);
#if defined(BLEND_ADDITIVE)
	color *= tint.a;
#elif defined(BLEND_MULTIPLY)
	color = mix(vec3(1.0), color / max(texel.a, 1e-6), alpha);
#elif defined(BLEND_PREMULTIPLIED)
	ALPHA = alpha;
#else
	color /= max(texel.a, 1e-6);
	ALPHA = alpha;
#endif
#ifdef BLEND_CUTOUT
	ALPHA_SCISSOR_THRESHOLD = max(cutoff, 1e-6);
#endif
#ifdef LIT
#ifdef SPRITE
	NORMAL *= FRONT_FACING ? 1.0 : -1.0; // Godot reverses it on the back, but a sprite's faces the camera.
#endif
	ALBEDO = color * look.y;
	EMISSION = color * (1.0 - look.y);
	AO = 0.75 + 0.25 * (mat3(INV_VIEW_MATRIX) * NORMAL).y; // As in Mote, less ambient light comes from below.
#else
	ALBEDO = color;
#endif
}

#ifdef LIT
void light() {
	float facing = dot(NORMAL, LIGHT);
	float diffuse = wraps_light ? 0.6 + 0.4 * facing : mix(max(facing, 0.0), max(-facing, 0.0), 0.5 * translucency);
	DIFFUSE_LIGHT += diffuse * ATTENUATION * LIGHT_COLOR / PI;
}
#endif
