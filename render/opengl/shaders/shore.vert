layout(location = 0) in vec2 vertex;
layout(location = 1) in float height;
layout(location = 3) in vec4 layers; // texture, mask, and the mask's u and v

invariant gl_Position; // it must land exactly on the terrain

out vec3 maskCoord;
out vec3 fromEye;
out float sunShare;
flat out float layer;

void main() {
    fromEye = groundFromEye(vertex, height);
    gl_Position = projection * vec4(fromEye, 1.0);
    maskCoord = layers.zwy;
    sunShare = sunOver(vertex);
    layer = layers.x;
}
