// A 3×3 tent of bilinear taps. Bloom shrinks the picture through it, and grows it back.
uniform sampler2D source;
uniform vec2 spacing;
uniform float opacity;

in vec2 uv;
out vec4 color;

void main() {
    vec3 sum = vec3(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            float weight = float((2 - abs(x)) * (2 - abs(y))) / 16.0;
            sum += weight * textureLod(source, uv + vec2(x, y) * spacing, 0.0).rgb;
        }
    }
    // One NaN or infinity would spread over the whole picture.
    color = vec4(any(isnan(sum)) ? vec3(0.0) : min(sum, 60000.0), opacity);
}
