uniform vec3 blend;
#ifdef DETAIL
uniform vec4 detailRect;
uniform vec3 detailImage; // page, max step, tiling
#endif

in vec2 texCoord;
in vec4 front;
in vec4 back;
flat in vec4 rect;
flat in vec3 image;
#ifdef CUTOUT
flat in vec2 kept;
#endif
#ifdef SHADOWS
in vec3 seen;
in vec3 sunward;
in vec3 shaded;
#endif
#ifdef LAMPS
in vec3 place;
in vec4 facing;
flat in vec3 paint;
#endif

out vec4 color;

void main() {
    vec4 texel = atlasTexel(texCoord, rect, image.x, image.y);
#ifdef DETAIL
    vec4 detail = atlasTexel(texCoord * detailImage.z, detailRect, detailImage.x, detailImage.y);
#endif
#ifdef CUTOUT
    // After all that needs a neighbouring pixel, and before the costly light.
    float pixel = dither();
    if (texel.a < image.z || pixel < kept.x || pixel >= kept.y) discard;
#endif
    vec3 light = gl_FrontFacing ? front.rgb : back.rgb;
#ifdef SHADOWS
    light = mix(shaded, light, sunPast(seen, sunward));
#endif
#ifdef LAMPS
    light += paint * facing.w * lampLight(place, gl_FrontFacing ? facing.xyz : -facing.xyz);
#endif
#ifdef DETAIL
    texel.rgb *= 1.0 + detail.rgb * light - detail.a;
#endif
#ifdef SKY
    vec3 lit = texel.rgb * light;
    float opacity = texel.a < image.z ? 0.0 : front.a;
#else
    vec3 lit = texel.rgb * light + fogColor.rgb * back.a;
    float opacity = front.a;
#endif
#ifdef BLENDED
    // Premultiplied, so that one blend function serves every kind of surface.
    float alpha = texel.a * opacity;
    color = vec4(lit * mix(opacity, alpha, blend.x), alpha * blend.y);
#else
    color = vec4(lit, 1.0);
#endif
}
