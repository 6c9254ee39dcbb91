// clearness is how much of the sun's disc gets through the gaps in the clouds.
float clearness() { return 1.0 - smoothstep(0.55, 0.85, scene.clouds); }

// airColor is the sky in a direction, without what stands in it. At the horizon it is the colour of the haze.
vec3 airColor(vec3 way) {
    float up = max(way.z, 0.0);
    vec3 air = mix(scene.zenith, scene.fog, exp(-up * 4.5));
    float sunward = max(dot(way, scene.toSun) * 0.5 + 0.5, 0.0) * dot(scene.toSun, scene.toSun);
    air = mix(air, scene.glow, pow(sunward, 7.0) * exp(-up * 3.5) * 0.85);
    return air + scene.glow * pow(sunward, 90.0) * 0.3 * (1.0 - scene.clouds);
}

float cloudDensity(vec2 p) {
    return noise(p, 1.0 / 512.0) * 0.5 + noise(p.yx + 310.0, 1.0 / 256.0) * 0.27 + noise(p + 77.0, 1.0 / 128.0) * 0.14;
}

// cloudLayer returns the clouds' colour and opacity in a direction. They lie on a dome, to avoid noise at the horizon.
vec4 cloudLayer(vec3 way, vec3 air, bool fine) {
    vec2 p = way.xy / (max(way.z, 0.0) + 0.16) * 520.0 + scene.cloudShift;
    float coarse = cloudDensity(p);
    float density = coarse;
    if (fine) density += noise(p.yx, 1.0 / 64.0) * 0.07 + noise(p, 1.0 / 32.0) * 0.04 + noise(p.yx, 1.0 / 16.0) * 0.02;
    float edge = 0.52 - 1.15 * scene.clouds;
    float cover = smoothstep(edge, edge + 0.13, density) *
        smoothstep(0.01, 0.14, way.z) * smoothstep(0.0, 0.05, scene.clouds);
    // The side on which the cloud thins towards the light is the lit one.
    float thinning = density - cloudDensity(p + scene.toLight.xy * 70.0);
    float lit = clamp(0.6 + thinning * 2.6 - max(density - edge, 0.0) * 0.9, 0.0, 1.0);
    vec3 shaded = scene.ambient * 0.9 + air * 0.35;
    return vec4(shaded + (scene.sun * 0.5 + scene.glow * 0.2) * lit, cover);
}
