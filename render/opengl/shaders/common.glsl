// What every shader of the world shares. It mirrors frameBlock.
layout(std140) uniform Frame {
    mat4 projection;    // from a point less the eye
    mat4 skyProjection; // the same, with every depth at infinity
    vec4 eye;
    vec4 originVertex;  // the map vertex that points are measured from
    vec4 sun;
    vec4 sunColor;
    vec4 terrainAmbient;
    vec4 objectAmbient;
    vec4 fogColor;
    vec4 fog;           // end, 1/(end-start), haze
    vec4 mipSlack;      // x: how far past an image's last level a footprint may go
    vec4 lightPlaces[MAX_LIGHTS]; // from the eye, and the range
    vec4 lightColors[MAX_LIGHTS]; // times the intensity

    vec4 maps;          // 1 for each that is filled: farShade, canopy, farWater
    vec4 screen;        // 1/width, 1/height, seconds
    vec4 sunAxes[3];    // right, up, toward
    vec4 cascades[3];   // the middle in the sun's view, 1/half the side, metres in a texel
    vec4 shadows;       // 1/texels, depth in a metre, range, 1 if clip space starts at -1
    vec4 lampArea;      // the lamp map's corner from the eye, 1/its side
    vec4 degradeEye;    // from the eye, and the degrade distance
    vec4 end;           // the impostors' range, and the degrade bias
};

const float cellSize = 24.0;

// visibility is how much of a colour the fog leaves.
float visibility(vec3 fromEye) {
    float v = clamp((fog.x - length(fromEye)) * fog.y, 0.0, 1.0);
    return v / (1.0 + fog.z * (1.0 - v));
}

vec3 terrainLight(vec3 normal) {
    return min(vec3(1.0), terrainAmbient.rgb + sunColor.rgb * max(0.0, dot(normal, sun.xyz)));
}

vec3 inSunView(vec3 v) {
    return vec3(dot(v, sunAxes[0].xyz), dot(v, sunAxes[1].xyz), dot(v, sunAxes[2].xyz));
}

#ifdef VERT
uniform sampler2D materials; // 256 in a row, of three texels each

vec4 materialTexel(int material, int texel) {
    return texelFetch(materials, ivec2(3 * (material & 255) + texel, material >> 8), 0);
}

// quadCorner returns one of the six corners of a square's two triangles.
vec2 quadCorner(int i) {
    return vec2(ivec2(0x16 >> i, 0x34 >> i) & 1) * 2.0 - 1.0;
}
#else
uniform sampler2DArray atlas;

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

// dither spreads 0 to 1 evenly over every small patch of pixels.
float dither() {
    return fract(dot(floor(gl_FragCoord.xy), vec2(0.75487767, 0.56984029)));
}
#endif
