// What the preview scene's floor and the shadow on it share.
const vec3 FLOOR_ALBEDO = vec3(0.15, 0.145, 0.135);
