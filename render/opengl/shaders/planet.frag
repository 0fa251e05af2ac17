uniform sampler2D planetColors; // and in alpha, water

in vec2 texCoord;
in vec3 ambient;
in vec3 sunlight;
#ifdef DETAIL
uniform sampler2D grain;
in vec3 repeats;
#endif

out vec4 color;

#ifdef WATER
in vec4 haze;
in vec3 way;
in vec3 level;

// The ocean is lit as waterOver lights Dereth's, which fades into it.
void main() {
    vec4 depths = textureLod(planetColors, texCoord, 0.0);
    vec3 normal = level;
    float sharpness = 90.0, glare = 0.45; // far off, the waves blur the sun
#ifdef DETAIL
    vec2 ripple = texture(grain, repeats.xy / 8.0 + seconds * vec2(0.023, 0.013)).rg +
        texture(grain, repeats.xy / vec2(64.0, 128.0) - seconds * vec2(0.005, 0.002)).rg - 1.0;
    normal += (ripple.x * east + ripple.y * north) * 0.3 * repeats.z;
    sharpness += 150.0 * repeats.z;
    glare += 0.55 * repeats.z;
#endif
    normal = normalize(normal);
    vec3 view = normalize(way);
    float grazing = 1.0 - clamp(-dot(view, normal), 0.0, 1.0);
    float reflected = 0.1 + 0.8 * grazing * grazing * grazing * grazing;
    float glitter = glare * pow(max(0.0, dot(reflect(view, normal), sun.xyz)), sharpness);
    vec3 lit = depths.rgb * 0.8 * min(vec3(haze.a), ambient + sunlight * max(0.0, dot(normal, sun.xyz)));
    vec3 sea = lit * (1.0 - reflected) + haze.rgb * (1.0 - haze.a + reflected * haze.a) + sunlight * glitter;
    color = vec4(sea, 1.0) * smoothstep(0.42, 0.58, depths.a);
}
#else
uniform sampler2D planetSlopes; // and in alpha, the terrain type
uniform sampler2DArray terrainColors;
in vec3 haze;

void main() {
    vec3 albedo = textureLod(planetColors, texCoord, 0.0).rgb;
    vec3 normal = textureLod(planetSlopes, texCoord, 0.0).xyz * 2.0 - 1.0;
#ifdef DETAIL
    // The noise keeps the borders between types from following the texels.
    vec2 noise = texture(grain, repeats.xy / 32.0).ba - 0.5;
    vec2 middle = texCoord * ATLAS_SIZE;
    vec2 corner = floor(middle / float(PATCH_TEXELS)) * float(PATCH_TEXELS);
    vec2 texel = clamp(middle + noise * 2.0, corner, corner + float(PATCH_TEXELS - 1));
    float type = floor(texelFetch(planetSlopes, ivec2(texel), 0).a * 255.0 + 0.5);
    vec3 pattern = texture(terrainColors, vec3(repeats.xy / 8.0, type)).rgb;
    vec3 mean = textureLod(terrainColors, vec3(0.5, 0.5, type), 16.0).rgb; // the last level
    albedo *= mix(vec3(1.0), (pattern + 0.02) / (mean + 0.02), repeats.z);
#endif
    color = vec4(albedo * (ambient + sunlight * max(0.0, dot(normal, sun.xyz))) + haze, 1.0);
}
#endif
