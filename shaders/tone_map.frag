#version 450

layout(constant_id = 0) const bool filterEdges = false;
layout(constant_id = 1) const bool withOcclusion = false;
layout(constant_id = 2) const bool withBloom = false;

layout(set = 0, binding = 0) uniform sampler2D picture;
layout(set = 2, binding = 0) uniform sampler2D occlusion;
layout(set = 3, binding = 0) uniform sampler2D bloom;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

vec3 lightAt(vec2 offset) { return textureLod(picture, uv + offset / vec2(textureSize(picture, 0)), 0.0).rgb; }

float brightness(vec3 light) { return sqrt(min(dot(light, LUMINANCE), 1.0)); }

// filtered blurs along an edge, and not across it.
vec3 filtered() {
    vec3 centre = lightAt(vec2(0.0));
    vec4 corners = vec4(brightness(lightAt(vec2(-0.5, -0.5))), brightness(lightAt(vec2(0.5, -0.5))),
        brightness(lightAt(vec2(-0.5, 0.5))), brightness(lightAt(vec2(0.5, 0.5))));
    vec2 gradient = vec2(dot(corners, vec4(-1, 1, -1, 1)), dot(corners, vec4(-1, -1, 1, 1)));
    if (length(gradient) < 0.03) return centre;
    vec2 edge = normalize(vec2(-gradient.y, gradient.x));
    // The nearer an edge is to level or upright, the longer are its steps.
    float stride = min(0.5 / max(min(abs(edge.x), abs(edge.y)), 0.01), 3.0);
    vec3 near = (lightAt(edge * 0.6) + lightAt(-edge * 0.6)) * 0.5;
    vec3 wide = (near + (lightAt(edge * stride) + lightAt(-edge * stride)) * 0.5) * 0.5;
    float least = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), brightness(centre));
    float most = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), brightness(centre));
    return brightness(wide) < least || brightness(wide) > most ? near : wide;
}

float openness() {
    vec2 texel = 1.0 / vec2(textureSize(occlusion, 0));
    float sum = 0.0;
    for (int i = 0; i < 4; i++) sum += textureLod(occlusion, uv + (vec2(i & 1, i >> 1) * 2.0 - 1.0) * texel, 0.0).r;
    return sum * 0.25;
}

// compressed leaves the middle tones as they were painted. Above them it nears white, and never clips a hue.
vec3 compressed(vec3 light) {
    const float KNEE = 0.55;
    float peak = max(max(light.r, light.g), light.b);
    if (peak <= KNEE) return light;
    float shown = 1.0 - (1.0 - KNEE) * exp((KNEE - peak) / (1.0 - KNEE));
    return mix(light * shown / peak, vec3(shown), 1.0 - exp(min(1.5 - peak, 0.0) * 0.25));
}

void main() {
    vec3 light = filterEdges ? filtered() : lightAt(vec2(0.0));
    if (withOcclusion) light *= openness();
    if (withBloom) light += textureLod(bloom, uv, 0.0).rgb * 0.11;
    vec2 offCentre = uv - 0.5;
    light *= 1.04 - 0.4 * dot(offCentre, offCentre);
    // Under one level of noise keeps the sky from banding.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(pow(max(compressed(light), 0.0), vec3(1.0 / 2.2)) + dither / 255.0, 1.0);
}
