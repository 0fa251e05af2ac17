uniform usampler2D impostors; // 1,024 in a row
uniform vec4 style; // x: how far the models of these landblocks have dissolved

#ifdef SPECK
flat out vec2 middleOnScreen;
flat out vec4 toCorner; // a matrix, from pixels
#else
out vec2 corner; // from -1 to 1, right and up
#endif
flat out vec4 rect;  // of the one view
flat out vec3 image; // page, level, and the share of its pixels that shows
flat out vec4 light; // the sun's slope to the right and up, the sun in the middle, and what the fog leaves

const float turn = 6.2831853;

// shown is what degrade has taken of the model, less what the impostors' own range takes.
float shown(vec3 origin, float scale, vec4 limits) {
    float limit = mix(limits.y, end.y < 0.0 ? limits.x : limits.z, abs(end.y));
    float hiddenAt = (limit + degradeEye.w) * scale * limits.w;
    float taken = clamp((distance(origin, degradeEye.xyz) / hiddenAt - 1.0) / FADE_SHARE + 1.0, 0.0, 1.0);
    return max(floor(taken * WHOLE), style.x) / WHOLE * clamp(4.0 - 4.0 * length(origin) / end.x, 0.0, 1.0);
}

// onScreen returns the pixels that a short step from a point spans.
vec2 onScreen(vec4 point, vec3 step) {
    vec4 moved = projection * vec4(step, 0.0);
    return (moved.xy - point.xy / point.w * moved.w) / point.w * 0.5 / screen.xy;
}

void main() {
#ifdef SPECK
    int index = gl_VertexID;
#else
    int index = gl_VertexID >> 2;
#endif
    uvec4 record = texelFetch(impostors, ivec2(index & 1023, index >> 10), 0);
    vec3 origin = vec3(uintBitsToFloat(record.xy) - originVertex.xy * cellSize, float(int(record.z << 16) >> 16) / 16.0) - eye.xyz;
    float scale = float(record.z >> 16) / 4096.0;
    float heading = float(record.w & 255u) / 256.0 * turn;
    int portrait = int(record.w >> 8);
    vec4 views = materialTexel(portrait, 0);
    vec4 body = materialTexel(portrait, 1) * scale; // its middle, and half its height
    vec4 sheet = materialTexel(portrait, 2);        // page, max step, radius, bearings
    float share = shown(origin, scale, materialTexel(portrait + 1, 0));

    float c = cos(heading), s = sin(heading), radius = sheet.z * scale;
    vec3 middle = origin + vec3(c * body.x + s * body.y, c * body.y - s * body.x, body.z);
    vec3 ahead = normalize(middle + vec3(0.0, 1e-3, 0.0));
    vec3 right = normalize(vec3(ahead.y, -ahead.x, 0.0));
    vec3 up = cross(right, ahead);
    float halfHeight = body.w * up.z + radius * abs(ahead.z);
    // Drawn as deep as its near side, or the ground would cut off what is in front of its middle.
    float nearer = max(0.5, 1.0 - 0.7 * radius / length(middle));
    vec4 point = projection * vec4(middle * nearer, 1.0);
    vec2 across = onScreen(point, right * (radius * nearer)), along = onScreen(point, up * (halfHeight * nearer));
#ifdef SPECK
    // One that is level with the eye has no bound to its reach.
    vec2 reach = min(abs(across) + abs(along), 31.5), place = point.xy / point.w;
    middleOnScreen = (0.5 * place + 0.5) / screen.xy;
    toCorner = vec4(along.y, -across.y, -along.x, across.x) / (across.x * along.y - across.y * along.x);
    gl_PointSize = 2.0 * max(reach.x, reach.y);
    // A point whose middle is off the screen would be dropped whole.
    gl_Position = vec4(clamp(place, -0.9999, 0.9999) * point.w, point.zw);
    if (radius == 0.0 || point.w <= 0.0 || any(greaterThan(abs(place), 1.0 + 2.0 * reach * screen.xy))) share = 0.0;
#else
    int number = gl_VertexID & 3;
    corner = vec2(number == 1 || number == 2 ? 1.0 : -1.0, number >= 2 ? 1.0 : -1.0);
    gl_Position = point + projection * vec4((right * (corner.x * radius) + up * (corner.y * halfHeight)) * nearer, 0.0);
#endif
    if (share <= 0.0) gl_Position = vec4(2.0, 2.0, 0.0, 1.0);

    float bearing = floor(fract((atan(ahead.x, ahead.y) - heading) / turn + 0.5 / sheet.w) * sheet.w);
    vec2 size = views.zw / vec2(sheet.w, 2.0);
    rect = vec4(views.xy + size * vec2(min(bearing, sheet.w - 1.0), ahead.z < -0.5 ? 1.0 : 0.0), size);
    // It faces the eye, so one level serves all of it. Two are blended only half way between them, which is quicker.
    float level = atlasLevel(0.25 * max(size.x * size.x / dot(across, across), size.y * size.y / dot(along, along)), sheet.y);
    image = vec3(sheet.x, floor(level) + clamp(4.0 * fract(level) - 1.5, 0.0, 1.0), share);

    // It is lit as a dome that leans to the viewer.
    vec3 dome = vec3(0.66 * dot(right, sun.xyz), 0.3 * dot(up, sun.xyz), 0.37 * sun.z - 0.52 * dot(ahead, sun.xyz));
    light = vec4(dome * sunOver(mapVertex(origin)), visibility(middle));
}
