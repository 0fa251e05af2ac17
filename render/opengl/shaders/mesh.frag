uniform sampler2DArray atlas;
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

out vec4 color;

// atlasTexel reads an image that wraps, or with a negative maxStep clamps.
vec4 atlasTexel(vec2 uv, vec4 area, float page, float maxStep) {
    // Hardware would wrap across the page, and pick levels that the image lacks.
    // It may go by the footprint's major axis, which the sum of both steps bounds.
    vec2 dx = dFdx(uv) * area.zw, dy = dFdy(uv) * area.zw;
    float limit = min(1.0, abs(maxStep) * mipSlack.x * inversesqrt(max(dot(dx, dx) + dot(dy, dy), 1e-20)));
    vec2 within = maxStep > 0.0 ? fract(uv) : clamp(uv, 0.0, 1.0);
    // Rounded so that adding the corner is exact: the picture must not depend on
    // where in the atlas an image happens to be.
    const float grid = 1048576.0;
    vec2 at = area.xy + floor(within * area.zw * grid) / grid;
    return textureGrad(atlas, vec3(at, page), dx * limit, dy * limit);
}

void main() {
    vec4 texel = atlasTexel(texCoord, rect, image.x, image.y);
    vec3 light = gl_FrontFacing ? front.rgb : back.rgb;
#ifdef DETAIL
    vec4 grain = atlasTexel(texCoord * detailImage.z, detailRect, detailImage.x, detailImage.y);
    texel.rgb *= 1.0 + grain.rgb * light - grain.a;
#endif
#ifdef CUTOUT
    if (texel.a < image.z) discard;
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
