// Copies a picture into a host's framebuffer.
uniform sampler2D picture;
uniform vec2 origin;

out vec4 color;

void main() {
    // A host's half floats would hold more as infinity.
    color = min(texelFetch(picture, ivec2(gl_FragCoord.xy - origin), 0), 60000.0);
}
