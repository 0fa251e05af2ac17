in vec3 toLamp;
flat in vec4 light;
flat in int side;

out vec4 color;

void main() {
    float squared = dot(toLamp.xy, toLamp.xy);
    float within = max(0.0, 1.0 - squared);
    float strength = within * within / (1.0 + 10.0 * squared);
    // Summed by weight, so that dividing by the alpha gives the way to the lamps that matter most.
    float weight = strength * max(light.r, max(light.g, light.b));
    color = side == 0 ? vec4(light.rgb * strength, weight) : vec4(toLamp.xy * light.w, toLamp.z, 0.0) * weight;
}
