uniform sampler2D glyphs;
uniform sampler2D icons;

in vec2 texCoord;
in vec4 tint;

out vec4 color;

void main() {
    // An icon's u runs from 2 to 3.
    if (texCoord.x > 1.5) {
        color = tint * textureLod(icons, texCoord - vec2(2.0, 0.0), 0.0);
    } else {
        color = tint * textureLod(glyphs, texCoord, 0.0).r;
    }
}
