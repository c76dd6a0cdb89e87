/* {
  "id": "billboard",
  "stage": "renderer",
  "description": "A sprite that faces the camera and streaks as it moves.",
  "parameters": [
    {"name": "blend", "type": "choice", "options": ["additive"], "default": "additive",
     "description": "Additive particles add colour × alpha to what is behind them."},
    {"name": "profile", "type": "choice", "options": ["soft", "square"], "default": "soft",
     "description": "A round spot that fades to its edge, or a flat square."},
    {"name": "texture", "type": "asset", "unset": "None",
     "description": "An image that replaces the profile."},
    {"name": "motion_blur", "type": "number", "default": 0.5, "range": [0, 60], "slider": [0, 4],
     "description": "How long the shutter is open, in sixtieths of a second."}
  ]
} */
Style apply(Parameters self) {
    bool square = self.profile == BILLBOARD_PROFILE_SQUARE && !self.has_texture;
    return Style(square, self.has_texture, self.motion_blur / 60.0);
}
