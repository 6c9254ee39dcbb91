// What every shader of the 3D scene knows. It matches sceneUniforms in render/vk.
const int MAX_LAMPS = 16, MAX_CASCADES = 3;

layout(set = 1, binding = 0) uniform Scene {
    mat4 viewProjection;
    mat4 toRay; // from a point of the picture to the point that it shows at a depth of 1
    mat4 toShadow[MAX_CASCADES];
    vec3 toLight; float seconds;
    vec3 sun;     float windows;
    vec3 ambient;
    vec3 fog;     float haze;
    vec3 zenith;  float stars;
    vec3 glow;    float clouds;
    vec3 toSun;   float wetness;
    vec3 toMoon;  float moonPhase;
    vec3 origin;  float wind;
    vec2 cloudShift; int lamps; int cascades;
    vec4 shadowTexel;         // the side of one, in each cascade
    vec4 lampAt[MAX_LAMPS];   // with the range in w
    vec4 lampColor[MAX_LAMPS];
} scene;

layout(push_constant) uniform Draw { int backdrop; int cascade; } draw;

// The values of render.Material.
const int WATER = -127, WINDOW = 127;
const int SOIL = 1, GRAVEL = 2, COBBLES = 3, MASONRY = 4, SHINGLE = 5, FOLIAGE = 6, METAL = 7, FLAME = 8;

const float TAU = 6.2831853;
const float PATTERN_PERIOD = 4096.0;
// FAR is the depth that the sky is given. A half float holds it.
const float FAR = 60000.0;

// Angles are in turns. Vulkan promises the precision of its own sine only from -pi to pi, so all go through these.
float sinTurns(float turns) { return sin((turns - round(turns)) * TAU); }
float cosTurns(float turns) { return sinTurns(turns + 0.25); }

// beats is an angle that goes round so many times in the 64 seconds after which the animation clock repeats.
float beats(float count) { return scene.seconds / 64.0 * count; }

vec3 toLinear(vec3 c) { return pow(max(c, 0.0), vec3(2.2)); }

vec3 rayAt(vec2 uv) { return mat3(scene.toRay) * vec3(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 1.0); }
