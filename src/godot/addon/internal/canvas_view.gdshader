// Blends an effect's picture into the canvas.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

// Linear and premultiplied. Its alpha is how much of the canvas the effect covers.
uniform sampler2D light;
// Whether TEXTURE is that after Mote's tone mapping, and so is sRGB.
uniform bool is_post_processed;
uniform bool is_linear_canvas;

varying vec4 modulate;

vec3 to_linear(vec3 encoded) {
	vec3 curved = pow((max(encoded, 0.0) + 0.055) / 1.055, vec3(2.4));
	return mix(encoded / 12.92, curved, step(0.04045, encoded));
}

vec3 to_srgb(vec3 linear) {
	return mix(12.92 * linear, 1.055 * pow(max(linear, 0.0), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

void vertex() {
	modulate = COLOR;
}

void fragment() {
	ivec2 texel = ivec2(UV / TEXTURE_PIXEL_SIZE);
	vec3 color = texelFetch(TEXTURE, texel, 0).rgb;
	color = is_post_processed ? to_linear(color) : color;
	float coverage = clamp(texelFetch(light, texel, 0).a, 0.0, 1.0);
	if (!is_linear_canvas) {
		// Smoke is encoded before it is weighted by its coverage. Added light has no coverage.
		float brightness = max(max(color.r, color.g), max(color.b, 1e-6));
		float weight = max(mix(1.0, coverage, min(coverage / brightness, 1.0)), 1e-4);
		color = to_srgb(color / weight) * weight;
	}
	COLOR = vec4(color * modulate.rgb, coverage) * modulate.a;
}
