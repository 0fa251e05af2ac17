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
