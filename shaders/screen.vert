#version 450

layout(location = 0) out vec2 uv;

// One triangle covers the picture, behind all else.
void main() {
    uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}
