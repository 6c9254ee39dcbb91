#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"
#include "mesh.glsl"

void main() {
    vec3 at = (scene.toShadow[draw.cascade] * vec4(swayed(placed()), 1.0)).xyz;
    // What stands nearer to the light than the map begins is pressed flat on it, and still casts.
    gl_Position = vec4(at.xy * 2.0 - 1.0, max(at.z, 0.0), 1.0);
}
