layout(location = 0) in vec2 vertex;
layout(location = 1) in float height;

invariant gl_Position; // its edges must meet the near terrain's

out vec2 texCoord;
out vec3 fromEye; // a tile is too large for fog by the vertex

const float mapSize = 2048.0;

void main() {
    fromEye = groundFromEye(vertex, height);
    gl_Position = projection * vec4(fromEye, 1.0);
    texCoord = (vertex.yx + 0.5) / mapSize;
}
