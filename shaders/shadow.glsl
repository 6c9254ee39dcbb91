layout(set = 2, binding = 0) uniform sampler2DArray shadowMaps;
layout(constant_id = 1) const bool softShadows = false;

// filtered compares the texels around a point and weighs them by a tent, since not every device has compare samplers.
float filtered(int cascade, vec3 p) {
    const int BLOCKS = softShadows ? 3 : 2;
    float radius = softShadows ? 3.0 : 1.5;
    float side = float(textureSize(shadowMaps, 0).x);
    vec2 at = p.xy * side;
    vec2 first = round(at) - float(BLOCKS - 1);
    float lit = 0.0, total = 0.0;
    for (int i = 0; i < BLOCKS * BLOCKS; i++) {
        vec2 corner = first + vec2(i % BLOCKS, i / BLOCKS) * 2.0;
        vec2 low = max(1.0 - abs(corner - 0.5 - at) / radius, 0.0);
        vec2 high = max(1.0 - abs(corner + 0.5 - at) / radius, 0.0);
        vec4 weights = vec4(low.x * high.y, high.x * high.y, high.x * low.y, low.x * low.y);
        lit += dot(weights, step(p.z, textureGather(shadowMaps, vec3(corner / side, cascade))));
        total += dot(weights, vec4(1.0));
    }
    return lit / total;
}

// inCascade returns how lit a point is, and how well within the cascade it lies.
vec2 inCascade(int cascade, vec3 at, vec3 normal) {
    // Stepping off the surface keeps it from shading itself.
    vec3 biased = at + normal * scene.shadowTexel[cascade] * (softShadows ? 2.6 : 1.8);
    vec3 p = (scene.toShadow[cascade] * vec4(biased, 1.0)).xyz;
    vec2 offCentre = abs(p.xy - 0.5);
    float within = (1.0 - smoothstep(0.44, 0.495, max(offCentre.x, offCentre.y))) * step(p.z, 1.0);
    return within > 0.0 ? vec2(filtered(cascade, p), within) : vec2(0.0);
}

// sunlit goes by the finest cascade that holds a point, and blends into the next at its edge.
float sunlit(vec3 at, vec3 normal) {
    float lit = 0.0, undecided = 1.0;
    for (int i = 0; i < scene.cascades && undecided > 0.0; i++) {
        vec2 answer = inCascade(i, at, normal);
        lit += answer.x * answer.y * undecided;
        undecided *= 1.0 - answer.y;
    }
    return lit + undecided;
}
