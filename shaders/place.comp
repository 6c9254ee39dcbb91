#version 450

// Copies each span's instances to where the draws read them, with the span's offset and shrinking applied.
// A workgroup takes one span at a time.
layout(local_size_x = 16) in;

// A render.Instance. The transform is by columns.
struct Instance { float transform[16]; uint tint; };

// A cull.Span, and its flags.
struct Span { uint source, count, target, flags; float x, y, z, sway, shrinkFrom, shrinkTo; };
const uint STORED = 1, SINKS = 2;

// A cull.Placement.
struct Placed { vec4 rows[3]; uint tint; float sway; vec2 frame; };

layout(std430, binding = 0) readonly buffer Stored { Instance stored[]; };
layout(std430, binding = 1) readonly buffer Own { Instance own[]; };
layout(std430, binding = 2) readonly buffer Spans { Span spans[]; };
layout(std430, binding = 3) writeonly buffer Output { Placed placed[]; };
layout(push_constant) uniform Work { uint spanCount; };

// What has shrunk below SPECK collapses to a point, so that a wall that sinks does not lie on the ground.
const float SPECK = 0.02;
const uint WHITE = 0xffffffffu;

Instance fetch(Span span, uint i) {
    if ((span.flags & STORED) != 0) return stored[span.source + i];
    return own[span.source + i];
}

float sizeAt(Span span, vec2 at) {
    if (span.shrinkTo == 0.0) return 1.0;
    float t = clamp((span.shrinkTo - length(at)) / max(span.shrinkTo - span.shrinkFrom, 1e-6), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

Placed place(Span span, Instance instance) {
    float m[16] = instance.transform;
    vec3 at = vec3(m[12] + span.x, m[13] + span.y, m[14] + span.z);
    float size = sizeAt(span, at.xy);
    float shown = step(SPECK, size);
    vec3 scale = ((span.flags & SINKS) != 0 ? vec3(1.0, 1.0, size) : vec3(size)) * shown;
    Placed result;
    result.rows[0] = vec4(vec3(m[0], m[4], m[8]) * scale, at.x);
    result.rows[1] = vec4(vec3(m[1], m[5], m[9]) * scale, at.y);
    result.rows[2] = vec4(vec3(m[2], m[6], m[10]) * scale, at.z);
    result.tint = instance.tint == 0 ? WHITE : instance.tint;
    result.sway = span.sway * shown;
    result.frame = vec2(0.0);
    return result;
}

void main() {
    for (uint s = gl_WorkGroupID.x; s < spanCount; s += gl_NumWorkGroups.x) {
        Span span = spans[s];
        for (uint i = gl_LocalInvocationID.x; i < span.count; i += gl_WorkGroupSize.x) {
            placed[span.target + i] = place(span, fetch(span, i));
        }
    }
}
