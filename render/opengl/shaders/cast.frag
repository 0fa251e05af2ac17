#ifdef CUTOUT
in vec2 texCoord;
flat in vec4 rect;
flat in vec3 image;
#endif

void main() {
#ifdef CUTOUT
    if (atlasTexel(texCoord, rect, image.x, image.y).a < image.z) discard;
#endif
}
