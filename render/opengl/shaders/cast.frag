#ifdef CUTOUT
in vec2 texCoord;
flat in vec4 rect;
flat in vec3 image;
#endif

void main() {
#ifdef CUTOUT
    // One level is enough for an outline.
    vec2 dx = dFdx(texCoord) * rect.zw, dy = dFdy(texCoord) * rect.zw;
    float level = floor(atlasLevel(max(dot(dx, dx), dot(dy, dy)), image.y) + 0.5);
    vec2 within = image.y > 0.0 ? fract(texCoord) : clamp(texCoord, 0.0, 1.0);
    if (textureLod(atlas, atlasPlace(within, rect, image.x), level).a < image.z) discard;
#endif
}
