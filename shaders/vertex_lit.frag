#version 450

const int TEXTURED = 1;
layout(constant_id = 0) const int pass = 0;

layout(set = 0, binding = 0) uniform sampler2D image;

layout(location = 0) in vec4 color;
layout(location = 1) in vec4 fogged;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = color;
    if (pass == TEXTURED) {
        vec4 texel = textureLod(image, uv, 0.0);
        if (texel.a < 0.5) discard;
        pixel = vec4(mix(color.rgb * texel.rgb / texel.a, fogged.rgb, fogged.a), 1.0);
    }
}
