uniform sampler2D glyphs;

in vec2 texCoord;
in vec4 tint;

out vec4 color;

void main() {
    color = tint * texture(glyphs, texCoord).r;
}
