layout(location = 0) in vec2 vertex;
layout(location = 1) in float height;
layout(location = 2) in vec2 drop;  // to the coarser mesh: the high and the low byte, in 16ths of a metre
layout(location = 3) in vec4 tiles; // the two that must split, as texels of farMorph

invariant gl_Position; // its edges must meet the near terrain's

out vec2 texCoord;
out vec3 fromEye; // a tile is too large for fog by the vertex

const float mapSize = 2048.0;

#ifdef ENHANCED
uniform sampler2D farMorph;

float morphed() {
    float share = min(texelFetch(farMorph, ivec2(tiles.xy), 0).r, texelFetch(farMorph, ivec2(tiles.zw), 0).r);
    // Textured ground does not morph, so what touches it must not either.
    vec2 blocks = abs(vertex - originVertex.xy - 4.0) / 8.0 - 0.5;
    float free = clamp(max(blocks.x, blocks.y) - maps.w, 0.0, 1.0);
    return height - dot(drop, vec2(16.0, 1.0 / 16.0)) * (1.0 - share) * free;
}
#else
float morphed() { return height; }
#endif

void main() {
    bool openSea = drop.x == -128.0;
    fromEye = groundFromEye(vertex, openSea ? height : morphed());
    gl_Position = projection * vec4(fromEye, 1.0);
    texCoord = ((openSea ? vec2(mapSize - 1.0) : vertex.yx) + 0.5) / mapSize;
}
