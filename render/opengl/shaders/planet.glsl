// What the planet's shaders share. The array mirrors planetUniforms.
uniform vec4 planet[5 + 3 * TONES];
#define planetEye planet[0].xyz // from the centre
#define altitude planet[0].w
#define pastAnchor planet[1].xyz
#define derethDensity planet[1].w // the fog has been thinned by this already
#define toSun planet[2].xyz
#define space planet[2].w
#define east planet[3].xyz
#define seconds planet[3].w
#define north planet[4].xyz

// tone returns the ambient light (0), the sunlight (1) or the haze (2) where this is up.
vec3 tone(vec3 up, int which) {
    float at = clamp((dot(up, toSun) - (LOWEST_SUN)) / (HIGHEST_SUN - (LOWEST_SUN)), 0.0, 0.999) * float(TONES - 1);
    int i = 5 + 3 * int(at) + which;
    return mix(planet[i].rgb, planet[i + 3].rgb, fract(at));
}

// airMass is how much more air a ray meets on its way out than if it went straight up.
// The air thins to 1/e in so many metres, and rise is the sine of the ray's pitch.
float airMass(float metres, float rise) {
    float level = sqrt(1.5708 * RADIUS / metres);
    return level / ((level - 1.0) * max(rise, 0.0) + 1.0);
}

// airShare is the mean density of the air between the eye and a point of the ground.
float airShare(vec3 fromEye, vec3 up, float height) {
    float away = length(fromEye);
    float path = AIR_METRES * exp(-max(height, 0.0) / AIR_METRES) * airMass(AIR_METRES, -dot(up, fromEye) / away);
    return mix(1.0, min(1.0, path / away), space) / derethDensity;
}
