#ifdef GROUND
layout(location = 0) in vec2 vertex;
layout(location = 1) in float height;

invariant gl_Position; // the terrain must land exactly on it
#else
layout(location = 0) in vec3 position;
#endif
#ifdef INSTANCED
layout(location = 4) in vec4 row0;
layout(location = 5) in vec4 row1;
layout(location = 6) in vec4 row2;
#endif

void main() {
#if defined(GROUND)
    gl_Position = projection * vec4(groundFromEye(vertex, height), 1.0);
#elif defined(INSTANCED)
    vec4 p = vec4(position, 1.0);
    gl_Position = projection * vec4(vec3(dot(row0, p), dot(row1, p), dot(row2, p)) - eye.xyz, 1.0);
#else
    gl_Position = projection * vec4(position - eye.xyz, 1.0);
#endif
}
