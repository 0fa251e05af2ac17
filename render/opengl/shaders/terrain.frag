uniform sampler2DArray terrainColors;

in vec3 texCoord;
#ifdef ENHANCED
in vec4 place;  // from the eye, and what the fog leaves
in vec4 facing; // the normal, and the share of the sun
in vec4 forest;
#else
in vec4 light;
#endif
#ifdef OVERLAY
uniform sampler2DArray terrainMasks;
in vec3 maskCoord;
#endif

out vec4 color;

#ifdef ENHANCED
vec3 ground(float cover) {
    vec3 normal = facing.xyz;
#ifdef GRAIN
    // With distance the image blurs to its mean, before its repeats can show as a weave.
    float away = length(place.xyz);
    vec3 albedo = texture(terrainColors, texCoord, clamp(away / 70.0 - 0.7, 0.0, 4.0)).rgb;
    vec2 vertex = mapVertex(place.xyz);
    // Crags take the place of the image. They are gone where far terrain, which has none, begins.
    vec4 noise = grainAt(vertex) + grainAt(vertex.yx * 4.7) * (1.0 - smoothstep(400.0, 750.0, away));
    roughen(albedo, normal, noise * float(!isWater(texCoord.z)), away);
#else
    vec3 albedo = texture(terrainColors, texCoord).rgb;
#endif
#if defined(OVERLAY) && !defined(WATER)
    if (cover == 0.0) discard; // nothing below needs a neighbouring pixel
#endif
    float sunShare = facing.w * sunPast(inSunView(place.xyz), vec3(0.0));
    vec3 lit = (albedo * (1.0 - forest.a) + forest.rgb) * (groundLight(normal, sunShare) + lampLight(place.xyz, facing.xyz));
#ifdef WATER
    lit = mix(lit, waterOver(lit, place.xyz, sunShare), float(isWater(texCoord.z)));
#endif
    return mix(fogColor.rgb, lit, place.w);
}
#else
vec3 ground(float cover) { return texture(terrainColors, texCoord).rgb * light.rgb + fogColor.rgb * light.a; }
#endif

void main() {
#ifdef OVERLAY
    float cover = 1.0 - texture(terrainMasks, maskCoord).r;
#else
    float cover = 1.0;
#endif
    color = vec4(ground(cover), 1.0) * cover;
}
