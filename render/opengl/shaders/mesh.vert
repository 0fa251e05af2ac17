layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in ivec4 normal; // and the slot
layout(location = 3) in vec3 baked;
#ifdef PARTS
uniform vec4 partRows[3 * MAX_PARTS];
uniform ivec2 partStarts[MAX_PARTS]; // the first vertex, in order, and the skin
const vec4 lampToward = vec4(0.0, 0.0, 0.0, 1.0), lampColor = lampToward;
const ivec4 extra = ivec4(0);
#else
layout(location = 4) in vec4 row0;
layout(location = 5) in vec4 row1;
layout(location = 6) in vec4 row2;
layout(location = 7) in uint skin;
layout(location = 8) in vec4 lampToward; // and how much of the sun it gets
layout(location = 9) in vec4 lampColor; // and the opacity
#ifdef STYLED
layout(location = 10) in uvec2 lights; // eight numbers of a byte each, ended by a 0
layout(location = 11) in vec2 scroll;
layout(location = 12) in vec2 shading; // luminosity, and the share of direct light that is lost
#endif
layout(location = 13) in ivec4 extra; // dissolve, cascade, lift
#endif

#ifdef SKY
uniform vec4 style; // scroll u, v; luminosity; 1, or -1 for the mirror image
#else
const vec4 style = vec4(0.0);
#endif
uniform vec3 blend; // 1 if alpha scales the colour; 1 if it hides what is behind; 1 if fogged

out vec2 texCoord;
out vec4 front; // light, and opacity
out vec4 back;  // light, and fog
flat out vec4 rect;
flat out vec3 image; // page, max step, cutoff
#ifdef CUTOUT
flat out vec2 kept; // the range of dither that is drawn
#endif
#ifdef SHADOWS
out vec3 seen;    // in the sun's view
out vec3 sunward; // the normal of the side that the sun is on, likewise
out vec3 shaded;  // the light without the sun
#endif
#ifdef LAMPS
out vec3 place;  // from the eye
out vec4 facing; // the normal, and the share of lamplight
flat out vec3 paint;
#endif

#ifdef STYLED
// addLights adds the instance's point lights to both sides of a vertex.
void addLights(vec3 fromEye, vec3 n, inout vec3 onFront, inout vec3 onBack) {
    for (uvec2 left = lights; left.x != 0u; left = uvec2(left.x >> 8 | left.y << 24, left.y >> 8)) {
        int i = int(left.x & 255u) - 1;
        vec3 toLight = lightPlaces[i].xyz - fromEye;
        float squared = max(dot(toLight, toLight), 1e-4);
        // The game cuts a light off at its range. It fades over the last tenth here, so that walls do not blink.
        float fade = clamp(10.0 * (1.0 - sqrt(squared) / lightPlaces[i].w), 0.0, 1.0);
        float strength = fade * dot(n, toLight) / squared;
        onFront += lightColors[i].rgb * max(0.0, strength);
        onBack += lightColors[i].rgb * max(0.0, -strength);
    }
}
#endif

void main() {
#ifdef PARTS
    int part = 0;
    for (int reach = MAX_PARTS / 2; reach > 0; reach /= 2) {
        part += partStarts[part + reach].x <= gl_VertexID ? reach : 0;
    }
    vec4 row0 = partRows[3 * part], row1 = partRows[3 * part + 1], row2 = partRows[3 * part + 2];
    int skin = partStarts[part].y;
#endif
    int material = int(skin) + (normal.w & 255);
    vec4 color = materialTexel(material, 1);
    vec4 more = materialTexel(material, 2);
    rect = materialTexel(material, 0);
#ifdef CUTOUT
    float dissolve = float(extra.x) / WHOLE;
    kept = dissolve < 0.0 ? vec2(0.0, -dissolve) : vec2(dissolve, 2.0);
#endif
    image = more.xyz;
    texCoord = uv + style.xy;

    mat3 basis = transpose(mat3(row0.xyz, row1.xyz, row2.xyz));
    vec3 fromEye = basis * position + (vec3(row0.w, row1.w, row2.w) - eye.xyz);
#ifdef SKY
    gl_Position = skyProjection * vec4(fromEye.xy, fromEye.z * style.w, 1.0);
    float visible = 1.0;
#else
    gl_Position = projection * vec4(fromEye, 1.0);
    float visible = mix(1.0, visibility(fromEye), blend.z);
#endif

    // For a rotation times a scale, this is the inverse transpose.
    vec3 n = basis * (vec3(normal.xyz) / max(row0.xyz * row0.xyz + row1.xyz * row1.xyz + row2.xyz * row2.xyz, 1e-12));
    n *= inversesqrt(max(dot(n, n), 1e-20));

    float sunlit = dot(n, sun.xyz) * lampToward.w;
#ifdef ENHANCED
    sunlit *= sunOver(mapVertex(fromEye));
#endif
    vec3 onFront = sunColor.rgb * max(0.0, sunlit), onBack = sunColor.rgb * max(0.0, -sunlit);
    vec3 tint = color.rgb * visible;
#ifdef STYLED
    texCoord += scroll;
    if (scroll != vec2(0.0)) image.y = abs(image.y);
    vec3 ambient = objectAmbient.rgb + baked + (more.w > 0.0 ? more.w : shading.x);
    addLights(fromEye, n, onFront, onBack);
    front.rgb = tint * min(vec3(1.0), ambient + onFront * (1.0 - shading.y));
    back.rgb = tint * min(vec3(1.0), ambient + onBack * (1.0 - shading.y));
#else
    vec3 ambient = objectAmbient.rgb + baked + (more.w > 0.0 ? more.w : style.z);
    float lamplit = dot(n, lampToward.xyz);
    // A lamp with no direction lights all sides alike.
    ambient += lampColor.rgb * max(0.0, 1.0 - length(lampToward.xyz)) * 0.5;
    front.rgb = tint * min(vec3(1.0), ambient + onFront + lampColor.rgb * max(0.0, lamplit));
    back.rgb = tint * min(vec3(1.0), ambient + onBack + lampColor.rgb * max(0.0, -lamplit));
#ifdef SHADOWS
    seen = inSunView(fromEye) + vec3(0.0, 0.0, extra.z);
    sunward = inSunView(sunlit < 0.0 ? -n : n);
    shaded = lampToward.w > 0.0 ? tint * min(vec3(1.0), ambient) : front.rgb;
#endif
#ifdef LAMPS
    place = fromEye;
    facing = vec4(n, lampToward.w * visible * (1.0 - min(more.w, 1.0)));
    paint = color.rgb;
#endif
#endif
    front.a = color.a * lampColor.a;
    back.a = 1.0 - visible;
}
