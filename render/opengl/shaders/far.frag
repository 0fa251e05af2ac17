uniform sampler2D farColor;
uniform sampler2D farSlope;

in vec2 texCoord;
in vec3 fromEye;

out vec4 color;

void main() {
    // At a grazing angle the usual choice of level would smear whole ranges.
    const float sharpen = -1.5;
    vec2 slope = texture(farSlope, texCoord, sharpen).rg * (255.0 / 127.0) - 1.0;
    vec3 normal = vec3(slope, sqrt(max(0.0, 1.0 - dot(slope, slope))));
    vec3 ground = texture(farColor, texCoord, sharpen).rgb * terrainLight(normal);
    color = vec4(mix(fogColor.rgb, ground, visibility(fromEye)), 1.0);
}
