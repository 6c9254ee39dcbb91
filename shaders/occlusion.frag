#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"

layout(set = 0, binding = 0) uniform sampler2D picture; // with the depth in alpha

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

const int SAMPLES = 12;
const float RADIUS = 4.5, FADES_BY = 300.0;

vec3 pointAt(ivec2 texel) {
    ivec2 size = textureSize(picture, 0);
    texel = clamp(texel, ivec2(0), size - 1);
    return rayAt((vec2(texel) + 0.5) / vec2(size)) * texelFetch(picture, texel, 0).a;
}

// along is the step to the nearer of two neighbours, so that the edge of a thing does not tilt its normal.
vec3 along(vec3 at, ivec2 texel, ivec2 by) {
    vec3 ahead = pointAt(texel + by) - at, behind = at - pointAt(texel - by);
    return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

// The share of the sky that nearby things leave to a point, from samples on a spiral.
void main() {
    ivec2 size = textureSize(picture, 0);
    ivec2 texel = ivec2(uv * vec2(size));
    vec3 at = pointAt(texel);
    float far = length(at);
    pixel = vec4(1.0);
    if (far > FADES_BY) return;
    vec3 normal = cross(along(at, texel, ivec2(0, 3)), along(at, texel, ivec2(3, 0)));
    normal *= inversesqrt(max(dot(normal, normal), 1e-20));
    float reach = min(RADIUS / (far * length(scene.toRay[1].xyz)), 0.22) * 0.5 * float(size.y);
    // Each pixel of a block of 4 by 4 starts its spiral elsewhere, and the tone mapping averages the block.
    ivec2 inBlock = ivec2(gl_FragCoord.xy) & 3;
    float start = float((inBlock.x * 5 + inBlock.y * 4 + inBlock.y) & 15) / 16.0;
    float shut = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        float angle = float(i) * (2.4 / TAU) + start;
        float radius = 2.0 + reach * (float(i) + start) / float(SAMPLES);
        vec3 way = pointAt(texel + ivec2(vec2(cosTurns(angle), sinTurns(angle)) * radius)) - at;
        float apart = length(way) + 1e-4;
        shut += max(dot(way, normal) / apart - 0.2, 0.0) * (1.0 - smoothstep(0.5, 1.3, apart / RADIUS));
    }
    pixel = vec4(1.0 - min(shut * 2.0 / float(SAMPLES), 0.6) * (1.0 - smoothstep(0.4, 1.0, far / FADES_BY)));
}
