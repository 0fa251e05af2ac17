layout(location = 0) in vec4 corner; // x, y, u, v
layout(location = 1) in vec4 cornerColor;

uniform vec4 style; // the framebuffer's width and height

out vec2 texCoord;
out vec4 tint;

void main() {
    gl_Position = vec4(corner.xy / style.xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.25, 1.0); // any depth but that which the layer is cleared to
    texCoord = corner.zw;
    tint = vec4(cornerColor.rgb * cornerColor.a, cornerColor.a);
}
