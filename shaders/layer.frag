#version 450

// The values of render.Effect.
const int FLAT = 0, CRISP = 1, SMOOTH = 2, CRISP_GROUND = 3, SMOOTH_GROUND = 4;
layout(constant_id = 0) const int effect = FLAT;

layout(push_constant) uniform Layer { vec2 toClip; float seconds; } layer;
layout(binding = 0) uniform sampler2D image;

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec4 color;
layout(location = 2) flat in vec4 bounds; // for SMOOTH, the least and the most uv that filtering may centre on
layout(location = 0) out vec4 pixel;

void main() {
    if (effect == FLAT) {
        pixel = color;
        return;
    }
    // A fetch outside the image is undefined, and the sampler's clamping does not apply to it.
    ivec2 size = textureSize(image, 0);
    vec4 texel = effect == CRISP || effect == CRISP_GROUND
        ? texelFetch(image, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0)
        : textureLod(image, effect == SMOOTH ? clamp(uv, bounds.xy, bounds.zw) : uv, 0.0);
    if (effect == CRISP || effect == SMOOTH) {
        pixel = texel * color;
        return;
    }
    // render/internal/ground does the same on the CPU.
    // A triangle wave stands in for sin, which a software device pays dearly for.
    float wave = abs(fract(texel.a * 4.0 + layer.seconds * 0.25) * 2.0 - 1.0);
    wave *= wave;
    vec3 ground = texel.rgb + wave * wave * min(texel.a * 4.0, 1.0) * (1.1 - texel.a) * 0.11;
    float grey = dot(ground, vec3(0.3, 0.55, 0.15));
    pixel = vec4(mix(vec3(grey), ground, color.a) * color.rgb, 1.0);
}
