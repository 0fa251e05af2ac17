layout(location = 4) in vec4 row0;
layout(location = 5) in vec4 row1;
layout(location = 6) in vec4 row2;
layout(location = 9) in vec4 lampColor; // w: the opacity

out vec3 spot; // from the middle, and the darkness there

void main() {
    vec4 p = vec4(quadCorner(gl_VertexID), 0.0, 1.0);
    vec3 fromEye = vec3(dot(row0, p), dot(row1, p), dot(row2, p)) - eye.xyz;
    // Paving and rugs lie a little above the ground that feet stand on, so it is
    // drawn as deep as if it were a hand higher, but never a metre nearer.
    float nearer = min(0.12 / max(abs(fromEye.z), 0.3), 1.0 / length(fromEye));
    gl_Position = projection * vec4(fromEye * (1.0 - nearer), 1.0);
    spot = vec3(p.xy, lampColor.a * visibility(fromEye));
}
