in vec3 spot;

out vec4 color;

void main() {
    float within = max(0.0, 1.0 - dot(spot.xy, spot.xy));
    color = vec4(0.0, 0.0, 0.0, spot.z * within * within);
}
