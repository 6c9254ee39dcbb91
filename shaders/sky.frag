#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"
#include "noise.glsl"
#include "sky.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

const float SUN_RADIUS = 0.034, MOON_RADIUS = 0.042;

// starlight puts a star in some cells of a grid on a cube.
float starlight(vec3 way, float blur) {
    vec3 size = abs(way);
    vec3 face = size.z > max(size.x, size.y) ? way : size.x > size.y ? way.yzx : way.zxy;
    vec2 p = face.xy / face.z * 34.0;
    ivec2 cell = ivec2(floor(p)) + ivec2(sign(face.z) * 100.0, size.x > size.y ? 0.0 : 300.0);
    vec2 centre = vec2(hash(cell + 7), hash(cell + 13)) * 0.6 + 0.2;
    float magnitude = hash(cell);
    float radius = max(0.05, blur * 45.0);
    float twinkle = 0.85 + 0.15 * sinTurns(beats(31.0) + magnitude * (900.0 / TAU));
    return (1.0 - smoothstep(0.0, radius, distance(fract(p), centre))) * pow(magnitude, 9.0) * 1.6 * twinkle;
}

// moon returns the light of a ball that is lit from the side, by its phase, and how much of the pixel it covers.
vec4 moon(vec3 way, float blur) {
    vec3 right = normalize(cross(scene.toMoon, vec3(0.0, 0.001, 1.0)));
    vec2 p = vec2(dot(way, right), dot(way, cross(right, scene.toMoon))) / MOON_RADIUS;
    vec3 normal = vec3(p, sqrt(max(1.0 - dot(p, p), 0.0)));
    float lit = smoothstep(-0.04, 0.12, dot(normal, vec3(sinTurns(scene.moonPhase), 0.0, -cosTurns(scene.moonPhase))));
    float seas = 1.0 - 0.35 * smoothstep(0.0, 0.5, noise(p + 9.0, 2.0)) + 0.06 * noise(p, 8.0);
    float cover = 1.0 - smoothstep(1.0 - blur / MOON_RADIUS, 1.0, length(p));
    return vec4(vec3(0.95, 1.0, 1.1) * seas * (lit * 1.15 + 0.012), cover);
}

void main() {
    vec3 way = normalize(rayAt(uv));
    float blur = length(fwidth(way)) * 0.7;
    vec3 air = airColor(way);
    vec3 lights = vec3(0.0);
    if (scene.stars > 0.0)
        lights += vec3(0.85, 0.9, 1.0) * starlight(way, blur) * scene.stars * smoothstep(0.03, 0.3, way.z);
    if (dot(way, scene.toMoon) > 0.9) {
        vec4 ball = moon(way, blur);
        float fullness = 0.5 - 0.5 * cosTurns(scene.moonPhase);
        lights = mix(lights, ball.rgb * (0.3 + 0.7 * scene.stars), ball.a);
        lights += vec3(0.05, 0.06, 0.09) * fullness * scene.stars * exp(-distance(way, scene.toMoon) * 16.0);
    }
    float sunDisc = 1.0 - smoothstep(SUN_RADIUS - blur, SUN_RADIUS + blur, distance(way, scene.toSun));
    lights += (scene.glow + 0.25) * 9.0 * sunDisc * clearness();
    vec4 clouds = cloudLayer(way, air, true);
    vec3 sky = air + lights * smoothstep(-0.005, 0.02, way.z) * (1.0 - clouds.a);
    pixel = vec4(mix(sky, clouds.rgb, clouds.a * 0.94), FAR);
}
