// Light and fog are worked out for each vertex, which leaves almost nothing to do for each pixel.
vec3 lit(vec3 at) {
    vec3 normal = placedNormal();
    vec3 toLamp = scene.lampAt[0].xyz - at;
    float lampDistance = length(toLamp) + 0.01;
    float reach = max(1.0 - lampDistance / scene.lampAt[0].w, 0.0);

    vec3 light = scene.ambient * (0.85 + 0.15 * normal.z)
        + scene.sun * max(dot(normal, scene.toLight), 0.0)
        + scene.lampColor[0].rgb * reach * reach * (0.9 + 0.7 * dot(normal, toLamp) / lampDistance);
    int material = materialOf();
    light = material == FLAME ? vec3(1.0) : light;

    float ripple = abs(fract(colorIn.a * 7.0 + scene.seconds * 0.25) * 2.0 - 1.0);
    vec3 shade = (tinted() + max(-surface.w, 0.0) * ripple * 0.09) * light;
    return mix(shade, vec3(1.0, 0.78, 0.38), material > FLAME ? surface.w * scene.windows : 0.0);
}

float hidden(vec3 at) { return 1.0 - exp(-length(at.xy) / scene.haze); }
