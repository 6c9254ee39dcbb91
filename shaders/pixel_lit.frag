#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"
#include "noise.glsl"
#include "sky.glsl"
#include "patterns.glsl"
#include "shadow.glsl"

const int LIT = 0, TEXTURED = 1, SKY = 2, GLOW = 3;
layout(constant_id = 0) const int pass = LIT;

layout(set = 0, binding = 0) uniform sampler2D image;

layout(location = 0) in vec4 color;
layout(location = 1) in vec4 place;
layout(location = 2) in vec3 facing;
layout(location = 3) in vec2 uv;
layout(location = 4) flat in int material;
layout(location = 0) out vec4 pixel; // linear light, with the depth in alpha

const vec3 WINDOW_LIGHT = vec3(2.6, 1.35, 0.38);

// skylight is bluer from above, and warmer from the ground.
vec3 skylight(vec3 normal) {
    vec3 tint = mix(vec3(0.72, 0.68, 0.58), vec3(0.95, 1.02, 1.16), normal.z * 0.5 + 0.5);
    return scene.ambient * tint + scene.sun * 0.07 * (1.0 - normal.z) * max(scene.toLight.z, 0.0);
}

vec3 lamplight(vec3 at, vec3 normal) {
    vec3 light = vec3(0.0);
    for (int i = 0; i < scene.lamps; i++) {
        vec3 toLamp = scene.lampAt[i].xyz - at;
        float far = length(toLamp) + 0.01;
        float reach = max(1.0 - far / scene.lampAt[i].w, 0.0);
        light += scene.lampColor[i].rgb * reach * reach * max(dot(normal, toLamp) / far * 0.7 + 0.3, 0.0);
    }
    return light;
}

float fresnel(vec3 view, vec3 normal, float headOn) {
    return mix(headOn, 1.0, pow(1.0 - clamp(dot(-view, normal), 0.0, 1.0), 5.0));
}

float glint(vec3 mirrored, float sharpness) { return pow(max(dot(mirrored, scene.toLight), 0.0), sharpness); }

vec3 water(vec3 albedo, vec3 at, vec3 view, float footprint) {
    vec3 normal = waveNormal(at.xy + scene.origin.xy, footprint);
    vec3 mirrored = reflect(view, normal);
    mirrored.z = abs(mirrored.z);
    vec3 sky = airColor(mirrored);
    vec4 clouds = cloudLayer(mirrored, sky, false);
    vec3 sun = scene.sun * sunlit(at, vec3(0.0, 0.0, 1.0));
    vec3 light = skylight(normal) + sun * max(dot(normal, scene.toLight), 0.0) + lamplight(at, normal);
    float glints = glint(mirrored, 900.0) * 5.0 * clearness() + glint(mirrored, 40.0) * 0.12;
    vec3 image = mix(sky, clouds.rgb, clouds.a * 0.8);
    return mix(albedo * light * 0.7, image, fresnel(view, normal, 0.08) * 0.8) + sun * glints;
}

vec3 solid(vec3 albedo, vec3 at, vec3 view, float footprint) {
    vec3 normal = facing * inversesqrt(max(dot(facing, facing), 1e-12));
    float wet = material == FOLIAGE ? 0.0 : scene.wetness * max(normal.z, 0.0);
    albedo *= pattern(material, at + scene.origin, normal, footprint) * (1.0 - 0.35 * wet);
    float towards = dot(normal, scene.toLight);
    // A leaf also passes on the light that it gets from behind, most of all to an eye that looks towards that.
    float taken = material == FOLIAGE ?
        max(towards * 0.75 + 0.25, 0.0) + pow(max(dot(view, scene.toLight), 0.0), 4.0) * 0.3 : max(towards, 0.0);
    vec3 sun = taken > 0.0 ? scene.sun * sunlit(at, normal) : vec3(0.0);
    vec3 light = albedo * (skylight(normal) + sun * taken + lamplight(at, normal));

    float gloss = material == METAL ? 0.6 :
        material == WINDOW ? fresnel(view, normal, 0.15) : wet * fresnel(view, normal, 0.03) * 0.5;
    if (gloss > 0.0) {
        vec3 mirrored = reflect(view, normal);
        vec3 image = airColor(mirrored) * mix(0.35, 1.0, smoothstep(-0.3, 0.1, mirrored.z)) +
            sun * glint(mirrored, 30.0) * 2.0;
        light = mix(light, material == METAL ? mix(image, image.ggg, 0.6) * albedo : image, gloss);
    }
    return material == WINDOW ? mix(light, WINDOW_LIGHT, scene.windows) : light;
}

void main() {
    if (pass == SKY) {
        pixel = vec4(toLinear(color.rgb), FAR);
        return;
    }
    if (pass == GLOW) { // what is more than its alpha is added light, and may bloom
        float strength = max(max(max(color.r, color.g), max(color.b, color.a)), 1e-4);
        pixel = vec4(toLinear(color.rgb / strength) * (color.a + 2.0 * (strength - color.a) * strength), color.a);
        return;
    }
    vec3 at = place.xyz;
    float footprint = sqrt(length(dFdx(at)) * length(dFdy(at))) * 1.4;
    vec3 albedo = toLinear(min(color.rgb, 1.0)); // a sample outside its triangle may overshoot
    if (pass == TEXTURED) {
        vec4 texel = textureLod(image, uv, 0.0);
        if (texel.a < 0.5) discard;
        albedo *= toLinear(texel.rgb / texel.a);
    }
    float far = length(at);
    vec3 view = at / max(far, 1e-6);
    vec3 light = material == FLAME ? albedo * 4.0 :
        material == WATER ? water(albedo, at, view, footprint) : solid(albedo, at, view, footprint);
    // Light adds up, so the air is given the share that looks like the one that the vertex shader's would hide.
    float hidden = pow(1.0 - exp(-far / scene.haze), 1.45);
    pixel = vec4(clamp(mix(light, airColor(view), hidden), 0.0, 32.0), clamp(place.w, 0.0, FAR));
}
