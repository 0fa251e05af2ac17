#if defined(SHADOWS) || defined(LAMPS)
#define PIXEL_LIGHT
#endif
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
#ifdef PIXEL_LIGHT
in vec4 place;
in vec4 facing;
in vec3 shaded;
flat in vec3 paint;
#endif

out vec4 color;

void main() {
    vec4 texel = atlasTexel(texCoord, rect, image.x, image.y);
    vec3 light = gl_FrontFacing ? front.rgb : back.rgb;
#ifdef PIXEL_LIGHT
    vec3 sunward = dot(facing.xyz, sun.xyz) < 0.0 ? -facing.xyz : facing.xyz;
    light = mix(shaded, light, sunPast(place.xyz + sunAxes[2].xyz * place.w, sunward));
    light += paint * facing.w * lampLight(place.xyz, gl_FrontFacing ? facing.xyz : -facing.xyz);
#endif
#ifdef DETAIL
    vec4 detail = atlasTexel(texCoord * detailImage.z, detailRect, detailImage.x, detailImage.y);
    texel.rgb *= 1.0 + detail.rgb * light - detail.a;
#endif
#ifdef CUTOUT
    float pixel = dither();
    if (texel.a < image.z || pixel < kept.x || pixel >= kept.y) discard;
#endif
    vec3 lit = texel.rgb * light + fogColor.rgb * back.a;
#ifdef BLENDED
    // Premultiplied, so that one blend function serves every kind of surface.
    float alpha = texel.a * front.a;
    color = vec4(lit * mix(front.a, alpha, blend.x), alpha * blend.y);
#else
    color = vec4(lit, 1.0);
#endif
}
