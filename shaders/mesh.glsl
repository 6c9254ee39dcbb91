// The inputs of a vertex shader that draws instances, and their way to the picture.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 surface; // the normal, and the material in w
layout(location = 2) in vec4 colorIn; // of a posed model, with its part in alpha
layout(location = 3) in vec2 uvIn;
layout(location = 4) in mat3x4 instanceRows; // of the instance's transform
layout(location = 7) in vec4 tint;
layout(location = 8) in float sway;
layout(location = 9) in vec2 frame; // the upper and the lower pose, or what is added to the UVs

const int LIT = 0, TEXTURED = 1, SKY = 2, GLOW = 3, POSED = 4;
layout(constant_id = 0) const int pass = LIT;

const float BACKDROP_NEAR = 16.0;

int materialOf() { return int(round(surface.w * 127.0)); }

// The render.Bones of the crowd's cast.
const int MAX_PARTS = 32, LOWER = 128;
layout(std430, set = 1, binding = 1) readonly buffer Bones { mat3x4 bones[]; };

mat3x4 rows; // of this vertex's transform, once it has been placed

// posed is the instance's transform after that of the vertex's part, which lies between two poses.
mat3x4 posed() {
    int part = int(round(colorIn.a * 255.0));
    float pose = part >= LOWER ? frame.y : frame.x;
    int first = int(pose) * MAX_PARTS + part % LOWER;
    mat3x4 bone = bones[first] * (1.0 - fract(pose)) + bones[first + MAX_PARTS] * fract(pose);
    return mat4(bone[0], bone[1], bone[2], vec4(0.0, 0.0, 0.0, 1.0)) * instanceRows;
}

vec3 placed() {
    rows = pass == POSED ? posed() : instanceRows;
    return vec4(position, 1.0) * rows;
}

vec3 tinted() { return pass == POSED ? colorIn.rgb * (1.0 - tint.a) + tint.rgb : colorIn.rgb * tint.rgb; }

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
