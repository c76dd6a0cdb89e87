/* {
  "id": "surface",
  "description": "The basic material of sprites, strips, meshes and decals.",
  "parameters": [
    {"name": "blend", "label": "Blend mode", "type": "choice",
     "options": ["additive", "alpha", "premultiplied", "multiply", "cutout", "distort"],
     "default": "additive", "section": "Blending",
     "description": "How particles combine with the background. Additive adds colour × alpha. Alpha covers it. Premultiplied adds colour and covers by alpha. Multiply darkens. Cutout is opaque. Distort shimmers like hot air."},
    {"name": "cutoff", "label": "Alpha cutoff", "type": "number", "default": 0.5, "range": [0, 1], "depends_on": "blend=cutout",
     "varies": false,
     "description": "In the cutout blend mode, a pixel is opaque where its alpha reaches this value."},
    {"name": "distortion", "type": "number", "default": 0.05, "range": [0, 1e6],
     "slider": [0, 0.5], "unit": "m", "depends_on": "blend=distort", "varies": false,
     "description": "In the distort blend mode, how far the background is shifted."},
    {"name": "profile", "label": "Sprite shape", "type": "choice", "options": ["soft", "square"], "default": "soft", "section": "Main texture",
     "description": "The look of a particle that has no texture. Soft fades toward the edge, and square is flat."},
    {"name": "texture", "type": "asset", "unset": "None",
     "description": "An image that replaces the sprite shape. A run of # in its name stands for the numbers of an image sequence."},
    {"name": "texture_alpha", "type": "choice",
     "options": ["straight", "premultiplied", "brightness"], "default": "straight",
     "depends_on": "texture",
     "description": "How the texture's file stores alpha. Brightness suits an image that was drawn on black."},
    {"name": "gradient_map", "type": "color", "unset": "None", "range": [0, 1e6], "slider": [0, 4], "curve_axis": "From black to white",
     "description": "Colours each pixel by the texture's brightness. The gradient's start stands for black, and its end for white."},
    {"name": "dissolve", "label": "Quick dissolve", "type": "number", "unset": "None", "range": [0, 1], "section": "Erosion",
     "description": "Dissolves the particle as this goes from 0 to 1, in a pattern that is shifted at random for each particle."},
    {"name": "dissolve_texture", "label": "Dissolve texture", "type": "asset", "default": "builtin:noise",
     "depends_on": "dissolve",
     "description": "The pattern in which the particle dissolves, darkest parts first. The texture should tile."},
    {"name": "softness", "label": "Soft particles", "type": "number", "unset": "Hard", "range": [0.0001, 1e6], "section": "Fresnel and fades",
     "slider": [0.05, 2], "unit": "m", "varies": false,
     "description": "Fades the particle over this distance in front of opaque geometry, which hides the line where they meet."},
    {"name": "near_fade", "label": "Camera fade", "type": "number", "unset": "None", "range": [0.0001, 1e6],
     "slider": [0.25, 6], "unit": "m", "varies": false,
     "description": "Fades the particle within this distance of the camera. It is invisible at half of the distance."},
    {"name": "lit", "label": "Lighting", "type": "number", "unset": "No", "range": [0, 1], "section": "Lighting",
     "description": "At 1 the particle's colour reflects the sun, the sky and lights. At 0 the particle is unlit and glows."},
    {"name": "shadow", "label": "Cast shadow", "type": "number", "unset": "None", "range": [0, 100], "slider": [0, 4],
     "description": "How strongly the particle shadows lit things. It casts the shadow of a soft ball of its size and alpha."}
  ]
} */
bool is_square(SurfaceParameters self) {
    return self.profile == SURFACE_PROFILE_SQUARE && !self.has_texture;
}

// A surface that is thinner than this many pixels is widened and dimmed, to prevent shimmering.
float min_pixels_of(SurfaceParameters self) {
    return is_square(self) ? 1.0 : 3.0;
}

// Returns what multiplies a particle's colour to leave a fraction of its strength.
vec4 dimming_of(SurfaceParameters self, float strength) {
    return self.blend == SURFACE_BLEND_PREMULTIPLIED ? vec4(strength) : vec4(1.0, 1.0, 1.0, strength);
}
