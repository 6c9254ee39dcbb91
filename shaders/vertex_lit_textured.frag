#version 450

layout(set = 0, binding = 0) uniform sampler2D image;

layout(location = 0) in vec3 color;
layout(location = 1) in vec4 fog;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
    vec4 texel = textureLod(image, uv, 0.0);
    if (texel.a < 0.5) discard;
    pixel = vec4(mix(color * texel.rgb / texel.a, fog.rgb, fog.a), 1.0);
}
