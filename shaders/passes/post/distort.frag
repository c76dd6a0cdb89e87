// Shows each pixel the light that it looks aside to.
uniform sampler2D light;
uniform sampler2D distortion;

in vec2 uv;
out vec4 color;

void main() {
    color = textureLod(light, uv + textureLod(distortion, uv, 0.0).xy, 0.0);
}
