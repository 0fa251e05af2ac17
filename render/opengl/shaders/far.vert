layout(location = 0) in vec2 vertex;
layout(location = 1) in float height;

invariant gl_Position; // its edges must meet the near terrain's

out vec3 texCoord; // and the visibility

const float mapSize = 2048.0;

void main() {
    vec2 cells = vertex - originVertex.xy;
    vec3 fromEye = vec3(cells * cellSize, height) - eye.xyz;
    gl_Position = projection * vec4(fromEye, 1.0);
    texCoord = vec3((vertex.yx + 0.5) / mapSize, visibility(fromEye));
}
