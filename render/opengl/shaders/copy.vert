layout(location = 0) in vec4 corner; // x and y in pixels from the top left

uniform vec4 style; // the window's width and height

out vec2 texCoord;

void main() {
    texCoord = vec2(corner.x, style.y - corner.y) / style.xy;
    gl_Position = vec4(2.0 * texCoord - 1.0, 0.0, 1.0);
}
