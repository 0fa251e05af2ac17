uniform sampler2DArray terrainColors;

in vec3 texCoord;
in vec4 light;
#ifdef OVERLAY
uniform sampler2DArray terrainMasks;
in vec3 maskCoord;
#endif

out vec4 color;

void main() {
    color = vec4(texture(terrainColors, texCoord).rgb * light.rgb + fogColor.rgb * light.a, 1.0);
#ifdef OVERLAY
    color *= 1.0 - texture(terrainMasks, maskCoord).r;
#endif
}
