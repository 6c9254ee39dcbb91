#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"
#include "mesh.glsl"
#include "vertex_light.glsl"

layout(location = 0) out vec4 color;

void main() {
    vec3 at = placed();
    gl_Position = projected(at);
    color = pass == LIT || pass == POSED ? vec4(mix(lit(at), scene.fog, hidden(at)), 1.0) : colorIn;
}
