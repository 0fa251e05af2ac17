uniform sampler2DArray terrainMasks;

in vec3 maskCoord;
in vec3 fromEye;
in float sunShare;
flat in float layer;

out vec4 color;

void main() {
    // A blurred level of the mask stands for the distance from the water's edge.
    vec2 wetness = vec2(texture(terrainMasks, maskCoord).r, textureLod(terrainMasks, maskCoord, 5.0).r);
    if (isWater(layer)) wetness = 1.0 - wetness;
    float depth = 0.5 * (wetness.x + wetness.y);
    vec4 noise = texture(grain, (fromEye.xy + eye.xy) / 24.0);
    float wave = 0.5 + 0.5 * sin(22.0 * depth + screen.z * 1.2566 + 9.0 * noise.b);
    float shallows = smoothstep(0.4, 0.55, depth) * (1.0 - smoothstep(0.6, 0.97, depth));
    float foam = 0.75 * shallows * smoothstep(0.45, 1.0, wave * (0.5 + noise.a));
    float damp = 0.3 * smoothstep(0.03, 0.35, depth) * (1.0 - smoothstep(0.4, 0.55, depth));
    float shown = visibility(fromEye) * (1.0 - smoothstep(250.0, 600.0, length(fromEye)));
    vec3 lit = groundLight(vec3(0.0, 0.0, 1.0), sunShare) * (foam + 0.12 * shallows);
    color = vec4(lit, foam + 0.1 * shallows + damp) * shown;
}
