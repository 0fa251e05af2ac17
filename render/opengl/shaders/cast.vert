layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in ivec4 normal; // and the slot
layout(location = 4) in vec4 row0;
layout(location = 5) in vec4 row1;
layout(location = 6) in vec4 row2;
layout(location = 7) in uint skin;
layout(location = 13) in ivec4 extra; // y: the cascade

#ifdef CUTOUT
out vec2 texCoord;
flat out vec4 rect;
flat out vec3 image; // page, max step, cutoff
#endif

void main() {
#ifdef CUTOUT
    int material = int(skin) + (normal.w & 255);
    rect = materialTexel(material, 0);
    image = materialTexel(material, 2).xyz;
    texCoord = uv;
#endif
    vec4 p = vec4(position, 1.0);
    vec3 seen = inSunView(vec3(dot(row0, p), dot(row1, p), dot(row2, p)) - eye.xyz);
    vec4 cascade = cascades[extra.y];
    vec2 within = (seen.xy - cascade.xy) * cascade.z;
    gl_ClipDistance[0] = 1.0 + within.x;
    gl_ClipDistance[1] = 1.0 - within.x;
    float depth = clamp(0.5 + seen.z * shadows.y, 0.0, 1.0);
    gl_Position = vec4((within.x + float(2 * extra.y - 2)) / 3.0, within.y, mix(depth, 2.0 * depth - 1.0, shadows.w), 1.0);
}
