/* {
  "id": "hsv",
  "stage": "appearance",
  "description": "Shifts and cycles hue, saturation and brightness.",
  "tints": true,
  "parameters": [
    {"name": "hue", "type": "number", "default": 0, "range": [-36000, 36000],
     "slider": [-180, 180], "unit": "°", "description": "Added to the hue."},
    {"name": "saturation", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 2],
     "description": "Multiplies the saturation."},
    {"name": "brightness", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 4],
     "description": "Multiplies the brightness."},
    {"name": "cycle_rate", "type": "number", "default": 0.25, "range": [-1000, 1000],
     "slider": [0, 4], "unit": "Hz", "description": "Cycles a second."},
    {"name": "cycle_by", "type": "choice", "options": ["birth", "age", "time"], "default": "birth",
     "description": "What drives the cycle: when a particle was born, its age, or the effect's time."},
    {"name": "hue_cycle", "type": "number", "default": 360, "range": [-36000, 36000],
     "slider": [-360, 360], "unit": "°", "description": "How far the hue goes in one cycle."},
    {"name": "saturation_cycle", "type": "number", "default": 0, "range": [0, 1],
     "description": "How deeply the saturation dips in a cycle."},
    {"name": "brightness_cycle", "type": "number", "default": 0, "range": [0, 1],
     "description": "How deeply the brightness dips in a cycle."}
  ]
} */
#include "lib/color.glsl"

void apply(Parameters self, inout Particle p) {
    float seconds = self.cycle_by == HSV_CYCLE_BY_AGE ? age_of(p) : self.cycle_by == HSV_CYCLE_BY_TIME ? p.time : p.time - age_of(p);
    float cycles = seconds * self.cycle_rate;
    vec2 dips = 1.0 - vec2(self.saturation_cycle, self.brightness_cycle) * (0.5 - 0.5 * on_circle(fract(cycles)).x);
    vec3 hsv = to_hsv(p.color.rgb);
    p.color.rgb = from_hsv(vec3(hsv.x + (self.hue + self.hue_cycle * cycles) / 360.0, hsv.yz * vec2(self.saturation, self.brightness) * dips));
}
