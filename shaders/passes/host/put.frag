// Copies a picture into a host's framebuffer.
uniform sampler2D picture;
uniform sampler2D distortion;
uniform vec2 origin;

in vec2 uv;
out vec4 color;

void main() {
#ifdef DISTORTED
    color = textureLod(picture, uv + textureLod(distortion, uv, 0.0).xy, 0.0);
#else
    color = texelFetch(picture, ivec2(gl_FragCoord.xy - origin), 0);
#endif
    color = min(color, 60000.0); // A host's half floats would hold more as infinity.
}
