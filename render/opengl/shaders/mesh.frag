uniform sampler2DArray atlas;
uniform vec3 blend;

in vec2 texCoord;
in vec4 front;
in vec4 back;
flat in vec4 rect;
flat in vec3 image;

out vec4 color;

void main() {
    // Hardware would wrap across the page, and pick levels that the image lacks.
    vec2 dx = dFdx(texCoord) * rect.zw, dy = dFdy(texCoord) * rect.zw;
    float limit = min(1.0, abs(image.y) * inversesqrt(max(max(dot(dx, dx), dot(dy, dy)), 1e-20)));
    vec2 within = image.y > 0.0 ? fract(texCoord) : clamp(texCoord, 0.0, 1.0);
    // Rounded so that adding the corner is exact: the picture must not depend on
    // where in the atlas an image happens to be.
    const float grid = 1048576.0;
    vec2 at = rect.xy + floor(within * rect.zw * grid) / grid;
    vec4 texel = textureGrad(atlas, vec3(at, image.x), dx * limit, dy * limit);
#ifdef CUTOUT
    if (texel.a < image.z) discard;
#endif
    vec3 lit = texel.rgb * (gl_FrontFacing ? front.rgb : back.rgb) + fogColor.rgb * back.a;
#ifdef BLENDED
    // Premultiplied, so that one blend function serves every kind of surface.
    float alpha = texel.a * front.a;
    color = vec4(lit * mix(front.a, alpha, blend.x), alpha * blend.y);
#else
    color = vec4(lit, 1.0);
#endif
}
