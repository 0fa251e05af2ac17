#ifdef SPECK
flat in vec2 middleOnScreen;
flat in vec4 toCorner;
#else
in vec2 corner;
#endif
flat in vec4 rect;
flat in vec3 image;
flat in vec4 light;

out vec4 color;

void main() {
#ifdef SPECK
    vec2 corner = mat2(toCorner.xy, toCorner.zw) * (gl_FragCoord.xy - middleOnScreen);
    if (max(abs(corner.x), abs(corner.y)) > 1.0) discard;
#endif
    vec4 texel = textureLod(atlas, atlasPlace(vec2(0.5, -0.5) * corner + 0.5, rect, image.x), image.y);
    if (texel.a < 0.5 || dither() >= image.z) discard;
    float sunlit = max(0.0, dot(light.xyz, vec3(corner, 1.0)));
    color = vec4(mix(fogColor.rgb, texel.rgb * min(vec3(1.0), objectAmbient.rgb + sunColor.rgb * sunlit), light.w), 1.0);
}
