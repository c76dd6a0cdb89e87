/* {
  "id": "flipbook",
  "description": "Flipbook animation plays a texture's frames, which are the cells of a sprite sheet or the images of a sequence. By default they play once over a particle's life.",
  "parameters": [
    {"name": "sheet", "label": "Flipbook grid", "type": "vector2", "unset": "One picture", "range": [1, 32],
     "slider": [2, 8], "section": "Flipbook", "depends_on": "texture", "varies": false,
     "description": "The number of columns and rows in the sprite sheet. Frames are read from the top left."},
    {"name": "frames", "label": "Frame count", "type": "integer", "unset": "All", "range": [1, 1e6], "slider": [1, 64],
     "depends_on": "texture", "varies": false,
     "description": "How many of the frames are played, for a sprite sheet whose last cells are empty."},
    {"name": "frame", "label": "Flipbook frame", "type": "number", "unset": "Playing", "range": [0, 1e6], "slider": [0, 32],
     "depends_on": "texture",
     "description": "Shows this frame, counted from 0, instead of playing the flipbook."},
    {"name": "frame_rate", "label": "Flipbook FPS", "type": "number", "unset": "Over its life", "range": [0, 1e6],
     "slider": [8, 60], "unit": "Hz", "depends_on": "texture",
     "description": "How many frames of the flipbook play each second."},
    {"name": "loop", "label": "Loop flipbook", "type": "boolean", "default": false, "depends_on": "texture",
     "description": "Starts the flipbook again after its last frame."},
    {"name": "random_start", "label": "Random frame", "type": "boolean", "default": false, "depends_on": "texture",
     "description": "Starts each particle on a random frame, and loops the flipbook."},
    {"name": "blend_frames", "label": "Frame blending", "type": "boolean", "default": true, "depends_on": "texture",
     "description": "Cross-fades each frame of the flipbook into the next."}
  ]
} */
