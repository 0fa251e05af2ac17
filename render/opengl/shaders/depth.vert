layout(location = 0) in vec3 position;
#ifdef INSTANCED
layout(location = 4) in vec4 row0;
layout(location = 5) in vec4 row1;
layout(location = 6) in vec4 row2;
#endif

void main() {
#ifdef INSTANCED
    vec4 p = vec4(position, 1.0);
    gl_Position = projection * vec4(vec3(dot(row0, p), dot(row1, p), dot(row2, p)) - eye.xyz, 1.0);
#else
    gl_Position = projection * vec4(position - eye.xyz, 1.0);
#endif
}
