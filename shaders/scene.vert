#version 450

const int LIT = 0, SKY = 1, GLOW = 2;
layout(constant_id = 0) const int pass = LIT;

layout(push_constant) uniform Scene {
    mat4 viewProjection;
    vec3 offset;  float seconds;
    vec3 toSun;   float sight;
    vec3 lampAt;  float lampRange;
    uint sun, ambient, fog, lamp; // the alpha of lamp is how brightly windows shine
} scene;

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 surface; // the normal, and the material in w
layout(location = 2) in vec4 colorIn;

layout(location = 0) out vec4 color;

// Light and fog are worked out for each vertex, which leaves almost nothing to do for each pixel.
vec3 lit(vec3 at) {
    vec3 normal = surface.xyz;
    vec4 lamp = unpackUnorm4x8(scene.lamp);
    vec3 toLamp = scene.lampAt - at;
    float lampDistance = length(toLamp) + 0.01;
    float reach = max(1.0 - lampDistance / scene.lampRange, 0.0);

    vec3 light = unpackUnorm4x8(scene.ambient).rgb * (0.85 + 0.15 * normal.z)
        + unpackUnorm4x8(scene.sun).rgb * max(dot(normal, scene.toSun), 0.0)
        + lamp.rgb * reach * reach * (0.9 + 0.7 * dot(normal, toLamp) / lampDistance);

    float ripple = abs(fract(colorIn.a * 7.0 + scene.seconds * 0.25) * 2.0 - 1.0);
    vec3 shade = (colorIn.rgb + max(-surface.w, 0.0) * ripple * 0.09) * light;
    shade = mix(shade, vec3(1.0, 0.78, 0.38), max(surface.w, 0.0) * lamp.a);

    float haze = min(length(at.xy) / scene.sight, 1.0);
    return mix(shade, unpackUnorm4x8(scene.fog).rgb, haze * haze * haze);
}

void main() {
    vec3 at = position + scene.offset;
    color = pass == LIT ? vec4(lit(at), 1.0) : colorIn;
    vec4 clip = scene.viewProjection * vec4(at, 1.0);
    float depth = pass == SKY ? clip.w * 0.999999 : (clip.z + clip.w) * 0.5;
    gl_Position = vec4(clip.x, -clip.y, depth, clip.w);
}
