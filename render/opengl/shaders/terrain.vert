layout(location = 0) in vec2 vertex; // of the whole map
layout(location = 1) in float height;
layout(location = 2) in vec4 normal; // and the texture's repeats in a cell
layout(location = 3) in vec4 layers; // texture, mask, and the mask's u and v

invariant gl_Position; // an overlay must land exactly on its base

out vec3 texCoord;
#ifdef ENHANCED
out vec4 place;  // from the eye, and what the fog leaves
out vec4 facing; // the normal, and the share of the sun
out vec4 forest;
#else
out vec4 light; // and fog
#endif
#ifdef OVERLAY
out vec3 maskCoord;
#endif

void main() {
    vec2 cells = vertex - originVertex.xy;
    vec3 fromEye = groundFromEye(vertex, height);
    gl_Position = projection * vec4(fromEye, 1.0);
    float visible = visibility(fromEye);
#ifdef ENHANCED
    place = vec4(fromEye, visible);
    facing = vec4(normal.xyz / 127.0, sunOver(vertex));
    forest = isWater(layers.x) ? vec4(0.0) : forestOver(textureLod(canopy, halfMap(vertex), 0.0), fromEye);
#else
    light = vec4(terrainLight(normal.xyz / 127.0) * visible, 1.0 - visible);
#endif
    texCoord = vec3(vec2(cells.x, -cells.y) * normal.w, layers.x);
#ifdef OVERLAY
    maskCoord = layers.zwy;
#endif
}
