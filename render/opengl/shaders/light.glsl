// The enhanced look's light: the shade of mountains, the sun's shadows, and lamps.
uniform sampler2D farShade;

// mapVertex is where a point is on the whole map, in cells.
vec2 mapVertex(vec3 fromEye) {
    return originVertex.xy + (fromEye.xy + eye.xy) / cellSize;
}

// halfMap is a vertex's place in the maps that have every second one.
vec2 halfMap(vec2 vertex) {
    return (vertex.yx + 1.0) / 2048.0;
}

// sunOver is the share of the sun that the terrain lets reach the ground.
float sunOver(vec2 vertex) {
    return mix(1.0, textureLod(farShade, halfMap(vertex), 0.0).r, maps.x);
}

#if defined(FRAG) && defined(SHADOWS)
uniform sampler2DShadow shadowMap;

// sunPast is the share of the sun that objects let reach a point in its view. It looks
// from a little off the surface, along outward, so that none shades itself.
float sunPast(vec3 seen, vec3 outward) {
    vec3 a = vec3((seen.xy - cascades[0].xy) * cascades[0].z, cascades[0].w);
    vec3 b = vec3((seen.xy - cascades[1].xy) * cascades[1].z, cascades[1].w);
    vec3 c = vec3((seen.xy - cascades[2].xy) * cascades[2].z, cascades[2].w);
    float border = 0.96 - 0.1 * dither(); // each cascade dissolves into the next
    bool inFirst = max(abs(a.x), abs(a.y)) < border, inSecond = max(abs(b.x), abs(b.y)) < border;
    vec4 within = inFirst ? vec4(a, 0.0) : inSecond ? vec4(b, 1.0) : vec4(c, 2.0); // and a texel's metres, and the index

    vec2 uv = within.xy * 0.5 + 0.5 + outward.xy * (1.5 * shadows.x);
    vec3 at = vec3((uv.x + within.w) / 3.0, uv.y, 0.5 + (seen.z + (1.5 * outward.z + 1.0) * within.z) * shadows.y);
#ifdef SOFT
    vec2 spread = vec2(0.5 / 3.0, 0.5) * shadows.x;
    float lit = 0.25 * (textureLod(shadowMap, at + vec3(spread, 0.0), 0.0) + textureLod(shadowMap, at - vec3(spread, 0.0), 0.0) +
        textureLod(shadowMap, at + vec3(spread.x, -spread.y, 0.0), 0.0) + textureLod(shadowMap, at + vec3(-spread.x, spread.y, 0.0), 0.0));
#else
    float lit = textureLod(shadowMap, at, 0.0);
#endif
    float beyond = max(length(seen) / shadows.z, max(abs(c.x), abs(c.y)));
    return mix(lit, 1.0, clamp((beyond - 0.8) / 0.18, 0.0, 1.0));
}
#else
float sunPast(vec3 seen, vec3 outward) { return 1.0; }
#endif

#ifdef LAMPS
uniform sampler2D lampMap; // on the left the light, and on the right where it comes from

vec3 lampLight(vec3 fromEye, vec3 normal) {
    vec2 uv = clamp((fromEye.xy - lampArea.xy) * lampArea.z, 0.01, 0.99) * vec2(0.5, 1.0);
    vec4 light = textureLod(lampMap, uv, 0.0);
    vec3 toLamp = textureLod(lampMap, uv + vec2(0.5, 0.0), 0.0).xyz / max(light.a, 1e-3) - vec3(0.0, 0.0, fromEye.z);
    float facing = dot(normal, toLamp) * inversesqrt(dot(toLamp, toLamp) + 0.1);
    // The map is flat, so the fall with height is added here.
    float level = max(0.0, 1.0 - toLamp.z * toLamp.z / 200.0);
    vec3 sum = light.rgb * level * level * clamp(0.3 + 0.8 * facing, 0.0, 1.0);
    return sum / (1.0 + 0.5 * sum.r);
}
#else
vec3 lampLight(vec3 fromEye, vec3 normal) { return vec3(0.0); }
#endif
