layout(location = 4) in vec4 place; // and the range
layout(location = 5) in vec4 lampColor;

out vec3 toLamp; // in ranges on the level, and the lamp's height from the eye
flat out vec4 light; // and the range
flat out int side;

// Each lamp is two squares, one in each half of the map.
void main() {
    vec2 corner = quadCorner(gl_VertexID % 6);
    vec3 fromEye = place.xyz - eye.xyz;
    vec2 uv = (fromEye.xy + corner * place.w - lampArea.xy) * lampArea.z;
    side = gl_VertexID / 6;
    gl_Position = vec4(uv.x - 1.0 + float(side), 2.0 * uv.y - 1.0, 0.5, 1.0);
    toLamp = vec3(-corner, fromEye.z);
    light = vec4(lampColor.rgb, place.w);
}
