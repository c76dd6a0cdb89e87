// Hue in turns, saturation, and the brightest channel.
vec3 to_hsv(vec3 rgb) {
    float most = max(rgb.r, max(rgb.g, rgb.b));
    float spread = most - min(rgb.r, min(rgb.g, rgb.b));
    vec3 sixths = (rgb.gbr - rgb.brg) / max(spread, 1e-30) + vec3(0.0, 2.0, 4.0);
    float hue = rgb.r == most ? sixths.r : rgb.g == most ? sixths.g : sixths.b;
    return vec3(hue / 6.0, spread / max(most, 1e-30), most);
}

vec3 from_hsv(vec3 hsv) {
    vec3 away = abs(fract(hsv.x + vec3(0.5, 1.0 / 6.0, 5.0 / 6.0)) - 0.5);
    vec3 pure = clamp(2.0 - 6.0 * away, 0.0, 1.0);
    return hsv.z * mix(vec3(1.0), pure, clamp(hsv.y, 0.0, 1.0));
}
