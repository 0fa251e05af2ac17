uniform sampler2D farColor;
uniform sampler2D farSlope;
uniform sampler2D farWater;

#ifdef BLENDED
uniform vec4 style; // x: how far the apron fades into the planet's sea
#endif

in vec2 texCoord;
in vec3 fromEye;

out vec4 color;

// At a grazing angle the usual choice of level would smear whole ranges.
const float sharpen = -1.5;

// onMap counts vertices. The open sea's texCoord does not say where it is.
vec2 onMap() { return (fromEye.xy + eye.xy) / cellSize + originVertex.xy; }

vec3 normalAt(vec2 uv) {
    vec2 slope = texture(farSlope, uv, sharpen).rg * (255.0 / 127.0) - 1.0;
    return vec3(slope, sqrt(max(0.0, 1.0 - dot(slope, slope))));
}

#ifdef ENHANCED
vec3 ground() {
    vec2 vertex = onMap(), uv = texCoord;
    vec3 normal = normalAt(uv);
#ifdef GRAIN
    float away = length(fromEye);
    vec4 noise = grainAt(vertex) + grainAt(vertex.yx / 6.3) * smoothstep(1500.0, 5000.0, away);
    uv += (noise.ba * 2.2 + noise.rg * 1.5) / 2048.0; // so that borders do not follow the cells
#endif
    vec3 albedo = texture(farColor, uv, sharpen).rgb;
    float water = 0.0;
#ifdef WATER
    water = smoothstep(0.3, 0.7, texture(farWater, uv, sharpen).r) * maps.z;
#endif
    vec4 forest = forestOver(texture(canopy, uv + 0.5 / 2048.0, sharpen), fromEye) * (1.0 - water);
#ifdef GRAIN
    roughen(albedo, normal, noise * (1.0 - water), away);
    forest.rgb *= 1.0 + 0.9 * noise.a;
#endif
    float sunShare = sunOver(vertex);
    vec3 lit = (albedo * (1.0 - forest.a) + forest.rgb) * groundLight(normal, sunShare);
#ifdef WATER
    lit = mix(lit, waterOver(lit, fromEye, sunShare), water);
#endif
    return lit;
}
#else
vec3 ground() { return texture(farColor, texCoord, sharpen).rgb * terrainLight(normalAt(texCoord)); }
#endif

void main() {
    color = vec4(mix(fogColor.rgb, ground(), visibility(fromEye)), 1.0);
#ifdef BLENDED
    vec2 beyond = max(abs(onMap() - 1020.0) - 1020.0, 0.0) * cellSize;
    color *= 1.0 - style.x * smoothstep(0.0, 10000.0, length(beyond));
#endif
}
