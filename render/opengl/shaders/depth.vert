#if defined(FLAT)
layout(location = 0) in vec2 corner; // in pixels from the top left

uniform vec4 style; // the window's width and height
#elif defined(GROUND)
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
#if defined(FLAT)
    gl_Position = vec4(corner / style.xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 1.0, 1.0);
#elif defined(GROUND)
    gl_Position = projection * vec4(groundFromEye(vertex, height), 1.0);
#elif defined(INSTANCED)
    vec4 p = vec4(position, 1.0);
    gl_Position = projection * vec4(vec3(dot(row0, p), dot(row1, p), dot(row2, p)) - eye.xyz, 1.0);
#else
    gl_Position = projection * vec4(position - eye.xyz, 1.0);
#endif
}
