/* {
  "id": "gas_volume",
  "stage": "renderer",
  "description": "Draws the emitter's gas grid as flame and self-shadowing smoke.",
  "aliases": ["Volume Renderer", "Heterogeneous Volume", "Fire", "Smoke", "Ray marching", "Blackbody"],
  "traits": ["draws_gas"],
  "draws": "gas",
  "parameters": [
    {"name": "smoke_opacity", "type": "number", "default": 6, "range": [0, 1e4], "slider": [0, 40], "unit": "/m", "section": "Smoke",
     "description": "The extinction coefficient of one unit of smoke."},
    {"name": "smoke_color", "label": "Smoke colour", "type": "color", "default": [0.5, 0.5, 0.5, 1], "range": [0, 1e6], "slider": [0, 1],
     "curve_axis": "From no smoke to one unit",
     "description": "The fraction of light that the smoke scatters. Its alpha multiplies the opacity."},
    {"name": "edge_fade", "type": "number", "default": 0.1, "range": [0, 0.5], "varies": false,
     "description": "Fades the gas out toward the grid's open sides, over this fraction of its size."},

    {"name": "flame", "type": "choice", "options": ["blackbody", "gradient"], "default": "blackbody", "section": "Flame",
     "description": "A black body glows from about 500 K above the air. A gradient gives each temperature a colour of your own."},
    {"name": "flame_color", "label": "Flame colour", "type": "color", "default": [1, 1, 1, 1], "range": [0, 1e6], "slider": [0, 4],
     "curve_axis": "From the air to the max temperature",
     "description": "The flame's gradient, or the tint of a black body. Its alpha multiplies the flame's opacity."},
    {"name": "max_temperature", "type": "number", "default": 2000, "range": [1, 1e5], "slider": [500, 4000], "unit": "K", "varies": false,
     "description": "The temperature at the end of that gradient, and at white in a flipbook's temperature pass."},
    {"name": "flame_brightness", "type": "number", "default": 2, "range": [0, 1e6], "slider": [0, 20],
     "description": "Multiplies the flame's light. At 1 a thick black body is fully bright at 1200 K above the air."},
    {"name": "flame_opacity", "type": "number", "default": 2, "range": [0, 1e4], "slider": [0, 20], "unit": "/m",
     "description": "The extinction coefficient of flame that has no smoke in it."},

    {"name": "self_shadow", "type": "number", "default": 1, "range": [0, 100], "slider": [0, 2], "section": "Lighting",
     "description": "How strongly the gas shadows itself from the sun and the sky."},
    {"name": "multiple_scattering", "type": "number", "default": 0.3, "range": [0, 1],
     "description": "The fraction of sunlight that reaches deep into the smoke, and softens its shadows."},
    {"name": "anisotropy", "type": "number", "default": 0.15, "range": [-0.9, 0.9],
     "description": "Above 0, smoke scatters light forward, and is brightest against the sun."},
    {"name": "fire_light", "type": "number", "default": 1, "range": [0, 1e3], "slider": [0, 8],
     "description": "How strongly the flame lights the smoke around it."},
    {"name": "scene_light", "type": "number", "unset": "None", "range": [0, 1e3], "slider": [0, 8],
     "description": "Makes the flame light its surroundings through a point light. At 1 that emits what the flame does."},
    {"name": "shadow", "label": "Cast shadow", "type": "number", "unset": "None", "range": [0, 100], "slider": [0, 2],
     "description": "How strongly the gas shadows other lit things."}
  ]
} */
float bounding_radius(Parameters self, RenderParticle s) {
    return 0.0;
}
