#version 450

layout(push_constant) uniform Layer { vec2 toClip; float seconds; } layer;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uvIn;
layout(location = 2) in vec4 colorIn;
layout(location = 3) in vec4 boundsIn;

layout(location = 0) out vec2 uv;
layout(location = 1) flat out vec4 color;
layout(location = 2) flat out vec4 bounds;

void main() {
    uv = uvIn;
    color = colorIn;
    bounds = boundsIn;
    gl_Position = vec4(position * layer.toClip - 1.0, 0.0, 1.0);
}
