// The enhanced look's ground. Near and far terrain share it, so that they meet with no seam.
uniform sampler2D canopy; // the trees' colour, times the share of the ground that they hide
uniform sampler2D grain;  // noise: its slope, and two heights

// forestOver returns what to lay over the ground: the trees' shade among
// impostors, and the trees themselves where those end.
vec4 forestOver(vec4 trees, vec3 fromEye) {
    float away = length(fromEye);
    float crowns = smoothstep(0.45 * end.x, 0.95 * end.x, away);
    float shade = 0.55 * smoothstep(150.0, 400.0, away);
    // Seen from the side, a wood hides more of its floor than from above.
    float thicker = mix(2.4, 1.2, abs(fromEye.z) / away);
    float hidden = min(1.0, trees.a * thicker) * maps.y;
    return vec4(trees.rgb / max(trees.a, 0.01) * 0.8 * crowns, max(crowns, shade)) * hidden;
}

bool isWater(float layer) { return layer > 15.5 && layer < 20.5; }

#ifdef FRAG
// grainAt never repeats within sight: it is as wide as 45 cells, and askew to them.
vec4 grainAt(vec2 vertex) {
    return texture(grain, mat2(0.8, 0.6, -0.6, 0.8) * vertex / 45.0, -1.0) - 0.5;
}

// roughen gives the ground the relief that its 24 m cells are too coarse for. Steep ground gets most.
void roughen(inout vec3 albedo, inout vec3 normal, vec4 noise, float away) {
    float steep = smoothstep(0.02, 0.3, 1.0 - normal.z);
    float shown = smoothstep(20.0, 300.0, away);
    float grey = dot(albedo, vec3(0.33));
    float bare = shown * smoothstep(0.22, 0.36, 1.0 - normal.z + 0.35 * noise.a);
    albedo = mix(albedo, min(grey, 0.42) * vec3(1.08, 1.0, 0.94), 0.6 * bare);
    albedo *= 1.0 + (noise.b * mix(0.2, 0.45, shown) + (noise.r - noise.g) * 0.8 * steep * shown) * (1.0 - grey);
    normal = normalize(normal + vec3(noise.rg * shown * (0.35 + 2.2 * steep), 0.0));
}

vec3 groundLight(vec3 normal, float sunShare) {
    float direct = sunShare * max(0.0, dot(normal, sun.xyz));
    // The sky lights level ground most, and is brightest round the sun. That gives a shape to what is in shade.
    float sky = 0.6 + 0.4 * normal.z + 0.4 * dot(normal.xy, sun.xy);
    // The game's ground has no shadows, and too little ambient for them. There it takes that of objects.
    vec3 light = mix(objectAmbient.rgb, terrainAmbient.rgb, min(direct, 1.0)) * sky + sunColor.rgb * direct;
    // The game stops at 1, which leaves a slope that faces the sun without a shape.
    return min(light, 0.5 + 0.5 * light);
}

#ifdef WATER
uniform sampler2D mirror; // the sky, upside down

// waterOver lays the sky's reflection and the sun's glitter over the lit colour of water.
vec3 waterOver(vec3 depths, vec3 fromEye, float sunShare) {
    // Each period divides a landblock, so the waves stay put as the origin moves.
    vec2 at = fromEye.xy + eye.xy;
    vec2 ripple = texture(grain, at / 12.0 + screen.z * vec2(0.023, 0.013)).rg +
        texture(grain, at / vec2(96.0, 192.0) - screen.z * vec2(0.005, 0.002)).rg - 1.0;
    vec3 normal = normalize(vec3(ripple * 0.3, 1.0));
    vec3 view = normalize(fromEye);
    float grazing = 1.0 - clamp(-dot(view, normal), 0.0, 1.0);
    float reflected = 0.1 + 0.8 * grazing * grazing * grazing * grazing;
    vec3 sky = textureLod(mirror, gl_FragCoord.xy * screen.xy + ripple * vec2(0.05, 0.16), 0.0).rgb;
    float strength = length(sun.xyz);
    // By the half-way vector, a low sun makes a path and not a disc. Far off, the waves blur it.
    float near = 1.0 - smoothstep(0.0, 1500.0, length(fromEye));
    vec3 halfWay = normalize(sun.xyz / max(strength, 1e-3) - view);
    float glitter = (0.45 + 0.55 * near) * pow(max(0.0, dot(normal, halfWay)), 200.0 + 300.0 * near);
    return mix(depths * 0.8, sky, reflected) + sunColor.rgb * (glitter * strength * sunShare);
}
#endif
#endif
