#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"
#include "mesh.glsl"
#include "vertex_light.glsl"

// A shader of its own, since a software device pays for each output, used or not.
layout(location = 0) out vec3 color;
layout(location = 1) out vec4 fog;
layout(location = 2) out vec2 uv;

void main() {
    vec3 at = placed();
    gl_Position = projected(at);
    color = lit(at);
    fog = vec4(scene.fog, hidden(at));
    uv = uvIn + frame;
}
