float hash(ivec2 cell) {
    uint h = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca77u;
    h = (h ^ h >> 15) * 0x2c1b3c6du;
    h = (h ^ h >> 13) * 0x297a2d39u;
    return float(h >> 8) / 16777216.0;
}

// cellHash repeats with the pattern's period. The frequency is in cells to a unit, and a power of two.
float cellHash(vec2 cell, float frequency) { return hash(ivec2(cell) & (int(PATTERN_PERIOD * frequency) - 1)); }

// noise runs smoothly from -1 to 1.
float noise(vec2 p, float frequency) {
    vec2 cell = floor(p * frequency);
    vec2 t = smoothstep(0.0, 1.0, p * frequency - cell);
    float south = mix(cellHash(cell, frequency), cellHash(cell + vec2(1.0, 0.0), frequency), t.x);
    float north = mix(cellHash(cell + vec2(0.0, 1.0), frequency), cellHash(cell + 1.0, frequency), t.x);
    return mix(south, north, t.y) * 2.0 - 1.0;
}
