#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"
#include "mesh.glsl"

layout(location = 0) out vec4 color;
layout(location = 1) out vec4 place; // with the depth in w
layout(location = 2) out vec3 facing;
layout(location = 3) out vec2 uv;
layout(location = 4) flat out int material;

void main() {
    vec3 at = swayed(placed());
    gl_Position = projected(at);
    color = vec4(tinted(), colorIn.a);
    place = vec4(at, gl_Position.w);
    facing = placedNormal();
    uv = uvIn + frame;
    material = materialOf();
}
