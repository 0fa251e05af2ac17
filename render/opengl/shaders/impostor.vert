uniform usampler2D impostors; // 1,024 in a row
uniform vec4 style; // x: how far the models of these landblocks have dissolved

out vec4 light; // and fog
out vec2 texCoord;
flat out vec4 rect;
flat out vec3 image; // page, max step, and the share of its pixels that shows

const float turn = 6.2831853;

// shown is what degrade has taken of the model, less what the impostors' own range takes.
float shown(vec3 origin, float scale, vec4 limits) {
    float limit = mix(limits.y, end.y < 0.0 ? limits.x : limits.z, abs(end.y));
    float hiddenAt = (limit + degradeEye.w) * scale * limits.w;
    float taken = clamp((distance(origin, degradeEye.xyz) / hiddenAt - 1.0) / FADE_SHARE + 1.0, 0.0, 1.0);
    return max(floor(taken * WHOLE), style.x) / WHOLE * clamp(4.0 - 4.0 * length(origin) / end.x, 0.0, 1.0);
}

void main() {
    int index = gl_VertexID >> 2;
    uvec4 record = texelFetch(impostors, ivec2(index & 1023, index >> 10), 0);
    vec3 origin = vec3(uintBitsToFloat(record.xy) - originVertex.xy * cellSize, float(int(record.z << 16) >> 16) / 16.0) - eye.xyz;
    float scale = float(record.z >> 16) / 4096.0;
    float heading = float(record.w & 255u) / 256.0 * turn;
    int portrait = int(record.w >> 8);
    rect = materialTexel(portrait, 0);
    vec4 body = materialTexel(portrait, 1) * scale; // its middle, and half its height
    vec4 sheet = materialTexel(portrait, 2);        // page, max step, radius, bearings
    image = vec3(sheet.x, -sheet.y, shown(origin, scale, materialTexel(portrait + 1, 0)));

    float c = cos(heading), s = sin(heading), radius = sheet.z * scale;
    vec3 middle = origin + vec3(c * body.x + s * body.y, c * body.y - s * body.x, body.z);
    vec3 ahead = normalize(middle + vec3(0.0, 1e-3, 0.0));
    vec3 right = normalize(vec3(ahead.y, -ahead.x, 0.0));
    vec3 up = cross(right, ahead);
    int number = gl_VertexID & 3;
    vec2 corner = vec2(number == 1 || number == 2 ? 1.0 : -1.0, number >= 2 ? 1.0 : -1.0);
    float halfHeight = body.w * up.z + radius * abs(ahead.z);
    vec3 fromEye = middle + right * (corner.x * radius) + up * (corner.y * halfHeight);
    // Drawn as deep as its near side, or the ground would cut off what is in front of its middle.
    gl_Position = projection * vec4(fromEye * max(0.5, 1.0 - 0.7 * radius / length(middle)), 1.0);
    if (image.z <= 0.0) gl_Position = vec4(2.0, 2.0, 0.0, 1.0);

    float bearing = floor(fract((atan(ahead.x, ahead.y) - heading) / turn + 0.5 / sheet.w) * sheet.w);
    float row = ahead.z < -0.5 ? 1.0 : 0.0;
    texCoord = (vec2(min(bearing, sheet.w - 1.0), row) + vec2(0.5, 0.5) + vec2(0.5, -0.5) * corner) / vec2(sheet.w, 2.0);

    // It is lit as a dome that leans to the viewer.
    vec3 normal = normalize(right * (0.8 * corner.x) + up * (0.45 * corner.y) - 0.6 * ahead + vec3(0.0, 0.0, 0.45));
    float sunlit = max(0.0, dot(normal, sun.xyz)) * sunOver(mapVertex(origin));
    float visible = visibility(middle);
    light = vec4(min(vec3(1.0), objectAmbient.rgb + sunColor.rgb * sunlit) * visible, 1.0 - visible);
}
