in vec3 ray;

out vec4 color;

#ifdef OVERLAY
uniform sampler2D globe; // the cloud cover is its alpha
uniform sampler2D grain;

// billow is noise that is laid on from three sides, as any one is stretched where it grazes.
vec4 billow(vec3 at, vec3 sides) {
    return (texture(grain, at.yz) - 0.5) * sides.x + (texture(grain, at.zx) - 0.5) * sides.y + (texture(grain, at.xy) - 0.5) * sides.z;
}

// The clouds are a shell, which is only drawn from above.
void main() {
    const float shell = RADIUS + CLOUD_METRES;
    vec3 view = normalize(ray);
    float ahead = -dot(planetEye, view), above = altitude - CLOUD_METRES;
    float inside = ahead * ahead - above * (above + 2.0 * shell);
    float depth = sqrt(max(inside, 0.0));
    float away = above * (above + 2.0 * shell) / max(ahead + depth, 1.0);
    vec3 up = (planetEye + view * away) / shell;
    float facing = depth / shell;

    float cover = textureLod(globe, vec2(atan(up.x, up.z), 2.0 * asin(clamp(up.y, -1.0, 1.0))) / 6.2831853 + 0.5, 0.0).a;
    vec3 sides = up * up;
    sides = normalize(sides * sides * sides);
    vec4 heaps = billow(up * 2.3, sides), wisps = billow(up * 11.0, sides);
    // They thin away as the eye comes down to them, as a mere fade would be a grey veil.
    float thickness = cover * (1.0 + 1.7 * heaps.b + 1.2 * wisps.a) * above / (above + 18000.0);
    float opacity = smoothstep(0.3, 0.85, thickness) * 0.95 * smoothstep(0.0, 0.1, facing) * float(ahead > 0.0);

    float relief = dot(heaps.rg + wisps.rg, vec2(0.35));
    vec3 light = tone(up, 0) + tone(up, 1) * clamp(0.25 + 0.7 * dot(up, toSun) + relief, 0.0, 1.0);
    light = mix(light, vec3(light.g), 0.5 * smoothstep(0.1, 0.4, dot(up, toSun)));
    float visible = visibility(view * away * airShare(view * away, up, 0.5 * CLOUD_METRES));
    color = vec4(mix(tone(up, 2), min(light, 1.0), visible), 1.0) * opacity;
}
#else
// stars has at most one in each cell of a grid that turns with the sun.
vec3 stars(vec3 view) {
    vec3 at = vec3(dot(view.xz, toSun.xz), view.y, view.x * toSun.z - view.z * toSun.x) * 70.0;
    vec3 cell = floor(at), random = fract(cell * vec3(0.1731, 0.2417, 0.3119));
    random += dot(random, random.yzx + 27.3);
    random = fract((random.xxy + random.yzz) * random.zyx);
    float pixel = 70.0 * length(dFdx(view));
    float spot = max(0.0, 1.0 - length(at - cell - 0.25 - 0.5 * random) / clamp(1.3 * pixel, 0.05, 0.25));
    float brightness = fract(dot(random, vec3(37.0, 59.0, 83.0)));
    brightness *= brightness * brightness;
    return mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.9, 0.75), random.x) * spot * brightness * brightness * 1.6;
}

void main() {
    const float glowMetres = 9000.0;
    const vec3 scattering = vec3(0.022, 0.052, 0.125) / 1000.0;
    vec3 view = normalize(ray);
    float ahead = max(0.0, -dot(planetEye, view)), rise = dot(planetEye, view) / (RADIUS + altitude);
    vec3 lowest = planetEye + view * ahead;
    float height = length(lowest) - RADIUS;

    // A ray that dips meets the air on both sides of its lowest point, less what lies behind the eye.
    float behind = exp(-altitude / glowMetres) * airMass(glowMetres, abs(rise));
    float path = glowMetres * (ahead > 0.0 ? 2.0 * exp(-max(height, 0.0) / glowMetres) * airMass(glowMetres, 0.0) - behind : behind);
    vec3 through = exp(-path * scattering);
    float sunward = max(0.0, dot(view, toSun));
    vec3 glow = tone(lowest / (RADIUS + height), 2) * (1.0 - through);

    float clear = smoothstep(0.0, 2000.0, height);
    float disc = smoothstep(0.99975, 0.99988, sunward) * 4.0 + 0.00025 / (1.0003 - sunward);
    vec3 beyond = stars(view) * max(0.0, 1.0 - 3.0 * glow.b) * through.b + vec3(1.0, 0.96, 0.88) * disc * sqrt(sqrt(through));
    color = vec4(min(glow + beyond * clear, 1.0), 1.0) * space;
}
#endif
