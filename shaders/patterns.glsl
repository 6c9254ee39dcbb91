// Each pattern scales a surface's colour, by its place in the world. The footprint is the size of a pixel
// there: detail that is finer fades out, and does not shimmer.
float detail(float size, float footprint) { return 1.0 - smoothstep(0.25, 0.8, footprint / size); }

float grain(vec2 p, float frequency, float footprint) {
    return noise(p, frequency) * detail(1.0 / frequency, footprint);
}

vec3 soil(vec3 p, vec3 normal, float footprint) {
    float patches = grain(p.xy, 1.0 / 32.0, footprint) * 0.6 + grain(p.yx, 1.0 / 8.0, footprint) * 0.4;
    float level = 1.0 + grain(p.xy, 0.5, footprint) * 0.07 + grain(p.yx, 2.0, footprint) * 0.08 +
        grain(p.xy, 8.0, footprint) * 0.06;
    float across = p.x + p.y;
    float layers = grain(vec2(across / 8.0, p.z + patches * 3.0), 0.25, footprint) * 0.2 +
        grain(vec2(across / 4.0, p.z), 1.0, footprint) * 0.1;
    return mix(level + patches * vec3(0.13, 0.09, 0.02), vec3(1.0 + layers), 1.0 - smoothstep(0.6, 0.8, normal.z));
}

float gravel(vec2 p, float footprint) {
    float pebbles = smoothstep(0.55, 0.7, noise(p + noise(p.yx, 1.0) * 0.3, 2.0)) * detail(0.4, footprint);
    return 1.0 + grain(p, 1.0 / 8.0, footprint) * 0.09 + grain(p.yx, 0.5, footprint) * 0.05 +
        grain(p, 8.0, footprint) * 0.07 + pebbles * 0.13;
}

// cobbles are the cells around scattered points.
float cobbles(vec2 p, float footprint) {
    const float FREQUENCY = 0.5;
    vec2 home = floor(p * FREQUENCY);
    float nearest = 9.0, second = 9.0, tone = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 cell = home + vec2(i % 3 - 1, i / 3 - 1);
        float luck = cellHash(cell, FREQUENCY);
        float far = distance(p * FREQUENCY, cell + 0.15 + 0.7 * fract(luck * vec2(37.0, 91.0)));
        second = min(second, max(far, nearest));
        tone = far < nearest ? luck : tone;
        nearest = min(nearest, far);
    }
    float stone = mix(0.62, 0.92 + tone * 0.26, smoothstep(0.02, 0.16, second - nearest));
    return mix(0.97, stone, detail(0.9, footprint)) + grain(p, 1.0 / 16.0, footprint) * 0.08;
}

// courses are rows of blocks on a wall or a roof. It returns a block's tone, and the place within it.
vec3 courses(vec3 p, vec3 normal, vec2 size) {
    float along = abs(normal.x) > abs(normal.y) ? p.y : p.x;
    float row = floor(p.z / size.y);
    vec2 q = vec2(along / size.x + row * 0.5, p.z / size.y);
    return vec3(cellHash(floor(q), 0.25), fract(q));
}

float masonry(vec3 p, vec3 normal, float footprint) {
    vec3 block = courses(p, normal, vec2(2.0, 1.1));
    vec2 inside = (0.5 - abs(block.yz - 0.5)) * vec2(2.0, 1.1);
    float stone = mix(0.68, 0.9 + block.x * 0.22, smoothstep(0.02, 0.1 + footprint * 0.5, min(inside.x, inside.y)));
    return mix(0.96, stone, detail(0.8, footprint));
}

float shingle(vec3 p, vec3 normal, float footprint) {
    vec3 tile = courses(p, normal, vec2(2.0, 0.9));
    float lapped = (1.12 - 0.42 * tile.z * tile.z) * (0.88 + tile.x * 0.24) *
        mix(0.8, 1.0, smoothstep(0.0, 0.07, 0.5 - abs(tile.y - 0.5)));
    return mix(0.97, lapped, detail(0.8, footprint));
}

vec3 pattern(int material, vec3 p, vec3 normal, float footprint) {
    switch (material) {
    case SOIL: return soil(p, normal, footprint);
    case GRAVEL: return vec3(gravel(p.xy, footprint));
    case COBBLES: return vec3(cobbles(p.xy, footprint));
    case MASONRY: return vec3(masonry(p, normal, footprint));
    case SHINGLE: return vec3(shingle(p, normal, footprint));
    }
    return vec3(1.0);
}

// waveNormal adds up waves, each a whole number to the pattern's period and to the clock's.
vec3 waveNormal(vec2 p, float footprint) {
    const vec3 WAVES[8] = vec3[](
        vec3(131, 47, 9), vec3(-97, 211, 13), vec3(389, -173, 17), vec3(257, 601, 23),
        vec3(-1049, 419, 31), vec3(1721, 1093, 41), vec3(1201, -2897, 53), vec3(-4201, -2311, 67));
    p += vec2(noise(p, 1.0 / 32.0), noise(p.yx, 1.0 / 32.0)) * 9.0 +
        noise(p, 1.0 / 8.0) * 1.5 + noise(p.yx, 0.5) * 0.35;
    vec2 slope = vec2(0.0);
    for (int i = 0; i < 8; i++) {
        float count = length(WAVES[i].xy);
        float phase = dot(p, WAVES[i].xy) / PATTERN_PERIOD - beats(WAVES[i].z);
        slope += WAVES[i].xy / count * cosTurns(phase) * detail(PATTERN_PERIOD / count * 0.6, footprint);
    }
    return normalize(vec3(slope * 0.03, 1.0));
}
