// The inputs of a vertex shader that draws instances, and their way to the picture.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 surface; // the normal, and the material in w
layout(location = 2) in vec4 colorIn;
layout(location = 3) in vec2 uvIn;
layout(location = 4) in mat3x4 rows; // of the instance's transform
layout(location = 7) in vec4 tint;
layout(location = 8) in float sway;

const int LIT = 0, TEXTURED = 1, SKY = 2, GLOW = 3;
layout(constant_id = 0) const int pass = LIT;

const float BACKDROP_NEAR = 16.0;

int materialOf() { return int(round(surface.w * 127.0)); }

vec3 placed() { return vec4(position, 1.0) * rows; }

// swayed bends a plant with gusts that run across the land.
vec3 swayed(vec3 at) {
    if (materialOf() != FOLIAGE) return at;
    vec2 world = (at.xy + scene.origin.xy) / PATTERN_PERIOD;
    float gust = 0.4
        + sinTurns(dot(world, vec2(41.0, 23.0)) - beats(13.0)) * 0.6
        + sinTurns(dot(world, vec2(97.0, -61.0)) - beats(21.0)) * 0.3;
    float flutter = sinTurns(dot(world, vec2(613.0, 457.0)) + beats(47.0)) * 0.25;
    return at + vec3(0.87 * gust + flutter, 0.49 * gust - flutter, 0.0) * sway * scene.wind * max(position.z, 0.0);
}

// placedNormal goes by the cofactors, which keeps it upright on a stretched instance.
vec3 placedNormal() {
    vec3 a = rows[0].xyz, b = rows[1].xyz, c = rows[2].xyz;
    vec3 normal = surface.xyz * mat3(cross(b, c), cross(c, a), cross(a, b));
    return normal * sqrt(dot(surface.xyz, surface.xyz) / max(dot(normal, normal), 1e-30));
}

vec4 projected(vec3 at) {
    vec4 clip = scene.viewProjection * vec4(at, 1.0);
    float depth = pass == SKY ? clip.w * 0.999999 :
        draw.backdrop != 0 ? clip.w - BACKDROP_NEAR : (clip.z + clip.w) * 0.5;
    return vec4(clip.x, -clip.y, depth, clip.w);
}
