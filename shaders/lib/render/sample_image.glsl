// Render targets only ever grow, so an image may be just the lower left corner of its texture.

// Samples an image of `size` at a position in pixels, clamped to its edges.
vec4 sample_image(sampler2D image, vec2 size, vec2 pixel) {
    return textureLod(image, clamp(pixel, vec2(0.5), size - 0.5) / vec2(textureSize(image, 0)), 0.0);
}
