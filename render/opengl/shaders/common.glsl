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
    vec4 firstLevel;    // x: see atlasLevel
    vec4 lightPlaces[MAX_LIGHTS]; // from the eye, and the range
    vec4 lightColors[MAX_LIGHTS]; // times the intensity

    vec4 maps;          // 1 for each that is filled: farShade, canopy, farWater; and the rings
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

// atlasLevel is the level for the square of a pixel's step across a page, or else the image's last.
float atlasLevel(float squared, float maxStep) {
    // A float's bits are nearly its logarithm.
    return float(floatBitsToInt(min(squared, maxStep * maxStep))) / 16777216.0 + firstLevel.x;
}

#ifdef VERT
uniform sampler2D materials; // 256 in a row, of three texels each

vec4 materialTexel(int material, int texel) {
    return texelFetch(materials, ivec2(3 * (material & 255) + texel, material >> 8), 0);
}

// groundFromEye places a vertex of the terrain. Each pass over it must get the very same depth.
vec3 groundFromEye(vec2 vertex, float height) {
    return vec3((vertex - originVertex.xy) * cellSize, height) - eye.xyz;
}

// quadCorner returns one of the six corners of a square's two triangles.
vec2 quadCorner(int i) {
    return vec2(ivec2(0x16 >> i, 0x34 >> i) & 1) * 2.0 - 1.0;
}
#else
uniform sampler2DArray atlas;

// atlasPlace is rounded so that adding the corner is exact: the picture must not
// depend on where in the atlas an image happens to be.
vec3 atlasPlace(vec2 within, vec4 area, float page) {
    const float grid = 1048576.0;
    return vec3(area.xy + floor(within * area.zw * grid) / grid, page);
}

// atlasTexel reads an image that wraps, or with a negative maxStep clamps.
vec4 atlasTexel(vec2 uv, vec4 area, float page, float maxStep) {
    vec3 at = atlasPlace(maxStep > 0.0 ? fract(uv) : clamp(uv, 0.0, 1.0), area, page);
    // Hardware would wrap across the page, and pick levels that the image lacks.
    vec2 dx = dFdx(uv) * area.zw, dy = dFdy(uv) * area.zw;
#ifdef ANISOTROPIC
    // It may go by the footprint's major axis, which the sum of both steps bounds.
    float limit = min(1.0, abs(maxStep) * inversesqrt(max(dot(dx, dx) + dot(dy, dy), 1e-20)));
    return textureGrad(atlas, at, dx * limit, dy * limit);
#else
    return textureLod(atlas, at, atlasLevel(max(dot(dx, dx), dot(dy, dy)), maxStep));
#endif
}

// dither spreads 0 to 1 evenly over every small patch of pixels.
float dither() {
    return fract(dot(floor(gl_FragCoord.xy), vec2(0.75487767, 0.56984029)));
}
#endif
