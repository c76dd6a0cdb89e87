/* {
  "id": "hsv",
  "stage": "appearance",
  "description": "Shifts and cycles hue, saturation and brightness.",
  "aliases": ["Hue Shift", "Hue Variation", "Saturation", "Rainbow", "Color cycle"],
  "traits": ["changes_hue"],
  "parameters": [
    {"name": "hue", "type": "number", "default": 0, "range": [-36000, 36000], "period": 360,
     "slider": [-180, 180], "unit": "°",
     "description": "This angle is added to the particle's hue."},
    {"name": "saturation", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 2],
     "description": "Multiplies the particle's saturation."},
    {"name": "brightness", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 4],
     "description": "Multiplies the particle's brightness."},
    {"name": "cycle_rate", "type": "number", "default": 0.25, "range": [-1000, 1000],
     "slider": [0, 4], "unit": "Hz",
     "description": "How many colour cycles there are each second."},
    {"name": "cycle_by", "type": "choice", "options": ["birth", "age", "time"], "default": "birth",
     "description": "What drives the cycle: the time at which a particle spawned, its age, or the effect's time."},
    {"name": "hue_cycle", "type": "number", "default": 360, "range": [-36000, 36000],
     "slider": [-360, 360], "unit": "°",
     "description": "How far the hue shifts in one cycle."},
    {"name": "saturation_cycle", "type": "number", "default": 0, "range": [0, 1],
     "description": "How deeply the saturation dips in a cycle."},
    {"name": "brightness_cycle", "type": "number", "default": 0, "range": [0, 1],
     "description": "How deeply the brightness dips in a cycle."}
  ]
} */
#include "lib/color.glsl"

float hsv_cycles(Parameters self, Particle p, float rate) {
    float of_age = age_of(p) * rate;
    return self.cycle_by == HSV_CYCLE_BY_AGE ? of_age
                                             : cycles_at(p, rate) - (self.cycle_by == HSV_CYCLE_BY_TIME ? 0.0 : of_age);
}

void apply(Parameters self, inout Particle p) {
    float swing = 0.5 - 0.5 * unit_circle_point(fract(hsv_cycles(self, p, self.cycle_rate))).x;
    vec2 dips = 1.0 - vec2(self.saturation_cycle, self.brightness_cycle) * swing;
    float turns = self.hue / 360.0 + hsv_cycles(self, p, self.cycle_rate * self.hue_cycle / 360.0);
    vec3 hsv = to_hsv(p.color.rgb);
    p.color.rgb = from_hsv(vec3(hsv.x + turns, hsv.yz * vec2(self.saturation, self.brightness) * dips));
}
