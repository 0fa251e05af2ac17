layout(location = 0) in ivec3 place;
layout(location = 1) in vec2 lattice;

uniform ivec3 anchor; // near the eye, in the same units

invariant gl_Position; // the ocean must land exactly on the ground

out vec2 texCoord;
out vec3 ambient; // these two are less what the fog takes
out vec3 sunlight;
#ifdef WATER
out vec4 haze; // its colour, and what it leaves
out vec3 way;  // from the eye
out vec3 level; // the sea's normal, which over the flat is Dereth's
#else
out vec3 haze;
#endif
#ifdef DETAIL
out vec3 repeats; // quads along the face, and how strongly textures show
#endif

void main() {
    vec3 fromEye = vec3(place - anchor) / UNITS - pastAnchor;
    // A little further along the same ray, so that Dereth never fights for depth with the sea under it.
    gl_Position = projection * vec4(fromEye * 1.001, 1.0);

    const int side = QUADS + 1, quadTexels = PATCH_TEXELS / (2 * QUADS);
    int tile = gl_VertexID / (side * side), vertex = gl_VertexID % (side * side), slot = tile / 4;
    ivec2 quad = ivec2(tile & 1, tile >> 1 & 1) * QUADS + ivec2(vertex % side, vertex / side);
    texCoord = (vec2(ivec2(slot % SLOTS_WIDE, slot / SLOTS_WIDE) * PATCH_TEXELS + quad * quadTexels) + 0.5) / ATLAS_SIZE;

    vec3 fromCentre = vec3(place) / UNITS;
    vec3 up = normalize(fromCentre);
    float visible = visibility(fromEye * airShare(fromEye, up, length(fromCentre) - RADIUS));
    ambient = tone(up, 0) * visible;
    sunlight = tone(up, 1) * visible;
#ifdef WATER
    haze = vec4(tone(up, 2), visible);
    way = fromEye;
    level = vec3(up.xy * (up.z > 0.0 ? smoothstep(30000.0, 90000.0, length(fromCentre.xy)) : 1.0), up.z);
#else
    haze = tone(up, 2) * (1.0 - visible);
#endif
#ifdef DETAIL
    repeats = vec3(lattice, 1.0 - smoothstep(150.0, 900.0, length(fromEye)));
#endif
}
