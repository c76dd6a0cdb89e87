// Shows the overdraw count of each pixel as a heat map.
uniform sampler2D layers;
uniform mat4 scale; // The colours of 1, 4, 16 and 64 layers. The scale ends in white at 256.

out vec4 color;

void main() {
    float count = texelFetch(layers, ivec2(gl_FragCoord.xy), 0).r;
    float level = log2(max(count, 1.0)) / 2.0;
    color = scale[0];
    for (int stop = 1; stop <= 4; ++stop) {
        color = mix(color, stop < 4 ? scale[stop & 3] : vec4(1.0), clamp(level - float(stop - 1), 0.0, 1.0));
    }
    color.rgb *= float(count > 0.0);
}
