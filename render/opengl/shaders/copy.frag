uniform sampler2D picture;

in vec2 texCoord;

out vec4 color;

// llvmpipe has a quick path for a shader that does no more than this.
void main() {
    color = texture(picture, texCoord);
}
