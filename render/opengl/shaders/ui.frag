uniform sampler2D glyphs;
uniform sampler2D icons;
uniform sampler2D farColor;
uniform sampler2D farSlope;
uniform sampler2D globe;

in vec2 texCoord;
in vec4 tint;

out vec4 color;

// worldMap is lit from the north-west, as relief maps are. The textures' rows run north.
vec3 worldMap(vec2 place) {
    vec2 texel = (place.yx * 2040.0 + 0.5) / 2048.0;
    float level = max(0.0, log2(abs(dFdx(place.x)) * 2040.0) - 0.5);
    vec2 slope = textureLod(farSlope, texel, level).rg * (255.0 / 127.0) - 1.0;
    vec3 normal = vec3(slope, sqrt(max(0.0, 1.0 - dot(slope, slope))));
    return textureLod(farColor, texel, level).rgb * (0.42 + max(0.0, dot(normal, vec3(-0.6, 0.6, 0.55))));
}

void main() {
    // Each kind of picture has its own range of u, which is the same all over a quad.
    // A software renderer pays for every branch, so each sample is written once.
    float kind = min(floor(texCoord.x * 0.5 + 0.25), 4.0);
    vec2 place = texCoord - vec2(2.0 * kind, 0.0);
    float coverage = textureLod(glyphs, place, 0.0).r;
    color = kind == 0.0 ? tint * coverage : vec4(tint.rgb * 2.0 * coverage, tint.a);
    if (kind == 1.0) {
        color = tint * textureLod(icons, place, 0.0);
    }
#ifdef MAP
    if (kind == 3.0) {
        color = tint * vec4(worldMap(place), 1.0);
    }
    if (kind == 4.0) {
        color = tint * vec4(textureLod(globe, place, 0.0).rgb, 1.0);
    }
#endif
}
