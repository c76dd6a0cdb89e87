// Converts between RGB and HSV. Users' module files may include this file, so its path and function names are fixed.

// Returns the hue in turns, the saturation, and the brightest channel.
vec3 to_hsv(vec3 rgb) {
    float max_channel = max(rgb.r, max(rgb.g, rgb.b));
    float spread = max_channel - min(rgb.r, min(rgb.g, rgb.b));
    vec3 sixths = (rgb.gbr - rgb.brg) / max(spread, 1e-30) + vec3(0.0, 2.0, 4.0);
    float hue = rgb.r == max_channel ? sixths.r : rgb.g == max_channel ? sixths.g : sixths.b;
    return vec3(hue / 6.0, spread / max(max_channel, 1e-30), max_channel);
}

vec3 from_hsv(vec3 hsv) {
    vec3 hue_distance = abs(fract(hsv.x + vec3(0.5, 1.0 / 6.0, 5.0 / 6.0)) - 0.5);
    vec3 pure = clamp(2.0 - 6.0 * hue_distance, 0.0, 1.0);
    return hsv.z * mix(vec3(1.0), pure, clamp(hsv.y, 0.0, 1.0));
}
