// For a draw that needs only its depth.
out vec4 color;

void main() {
    color = vec4(0.0);
}
