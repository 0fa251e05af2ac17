in vec4 light;
in vec2 texCoord;
flat in vec4 rect;
flat in vec3 image;

out vec4 color;

void main() {
    vec4 texel = atlasTexel(texCoord, rect, image.x, image.y);
    if (texel.a < 0.5 || dither() >= image.z) discard;
    color = vec4(texel.rgb * light.rgb + fogColor.rgb * light.a, 1.0);
}
