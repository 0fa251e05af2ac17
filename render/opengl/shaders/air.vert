out vec3 ray;

// One triangle covers the screen, at infinity.
void main() {
    vec2 screen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    mat4 rows = transpose(projection);
    vec3 right = rows[0].xyz, up = rows[1].xyz;
    ray = rows[3].xyz + screen.x * right / dot(right, right) + screen.y * up / dot(up, up);
    gl_Position = skyProjection * vec4(ray, 1.0);
}
