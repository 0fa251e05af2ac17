layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in ivec4 normal; // and the slot
layout(location = 3) in vec3 baked;
layout(location = 4) in vec4 row0;
layout(location = 5) in vec4 row1;
layout(location = 6) in vec4 row2;
layout(location = 7) in uint skin;
layout(location = 8) in vec4 lampToward; // and how much of the sun it gets
layout(location = 9) in vec4 lampColor; // and the opacity

uniform samplerBuffer materials;
uniform vec4 style; // scroll u, v; luminosity, unless negative; 1 for the sky
uniform vec3 blend; // 1 if alpha scales the colour; 1 if it hides what is behind; 1 if fogged

out vec2 texCoord;
out vec4 front; // light, and opacity
out vec4 back;  // light, and fog
flat out vec4 rect;
flat out vec3 image; // page, max step, cutoff

void main() {
    int material = 3 * (int(skin) + (normal.w & 255));
    vec4 color = texelFetch(materials, material + 1);
    vec4 more = texelFetch(materials, material + 2);
    rect = texelFetch(materials, material);
    image = more.xyz;
    texCoord = uv + style.xy;

    mat3 basis = transpose(mat3(row0.xyz, row1.xyz, row2.xyz));
    vec3 fromEye = basis * position + (vec3(row0.w, row1.w, row2.w) - eye.xyz);
    gl_Position = (style.w > 0.0 ? skyProjection : projection) * vec4(fromEye, 1.0);

    // For a rotation times a scale, this is the inverse transpose.
    vec3 n = basis * (vec3(normal.xyz) / max(row0.xyz * row0.xyz + row1.xyz * row1.xyz + row2.xyz * row2.xyz, 1e-12));
    n *= inversesqrt(max(dot(n, n), 1e-20));

    vec3 ambient = objectAmbient.rgb + baked + (style.z < 0.0 ? more.w : style.z);
    float sunlit = dot(n, sun.xyz) * lampToward.w;
    float lamplit = dot(n, lampToward.xyz);
    // A lamp with no direction lights all sides alike.
    ambient += lampColor.rgb * max(0.0, 1.0 - length(lampToward.xyz)) * 0.5;
    float visible = mix(1.0, visibility(fromEye), blend.z);
    vec3 tint = color.rgb * visible;
    front.rgb = tint * min(vec3(1.0), ambient + sunColor.rgb * max(0.0, sunlit) + lampColor.rgb * max(0.0, lamplit));
    back.rgb = tint * min(vec3(1.0), ambient + sunColor.rgb * max(0.0, -sunlit) + lampColor.rgb * max(0.0, -lamplit));
    front.a = color.a * lampColor.a;
    back.a = 1.0 - visible;
}
