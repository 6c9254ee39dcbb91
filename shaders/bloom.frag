#version 450

// Bloom takes what is brighter than white, halves it several times, and adds the sizes up again.
const int PICK = 0, SHRINK = 1, GROW = 2;
layout(constant_id = 0) const int stage = PICK;

layout(set = 0, binding = 0) uniform sampler2D source;
layout(set = 2, binding = 0) uniform sampler2D sameSize; // for GROW

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

vec3 tap(vec2 offset) {
    vec3 light = textureLod(source, uv + offset / vec2(textureSize(source, 0)), 0.0).rgb;
    if (stage != PICK) return light;
    float peak = max(max(light.r, light.g), light.b);
    return light * smoothstep(0.8, 2.0, peak) * min(1.0, 8.0 / max(peak, 1.0));
}

void main() {
    float reach = stage == GROW ? 0.75 : 1.0;
    vec3 blurred = (tap(vec2(-reach, -reach)) + tap(vec2(reach, -reach)) +
        tap(vec2(-reach, reach)) + tap(vec2(reach, reach))) * 0.25;
    pixel = vec4(stage == GROW ? blurred + textureLod(sameSize, uv, 0.0).rgb : blurred, 1.0);
}
