/* {
  "id": "flipbook",
  "description": "Plays a texture's frames: the cells of a sheet, or the pictures of a sequence. By default they play once over a particle's life.",
  "parameters": [
    {"name": "sheet", "type": "vector2", "unset": "One picture", "range": [1, 32],
     "slider": [2, 8], "depends_on": "texture", "varies": false,
     "description": "Columns and rows, read from the top left."},
    {"name": "frame", "type": "number", "unset": "Playing", "range": [0, 1e6], "slider": [0, 32],
     "depends_on": "texture", "description": "The frame to show, from 0."},
    {"name": "frame_rate", "type": "number", "unset": "Over its life", "range": [0, 1e6],
     "slider": [8, 60], "unit": "Hz", "depends_on": "texture", "description": "Frames a second."},
    {"name": "loop", "type": "boolean", "default": false, "depends_on": "texture",
     "description": "Starts again after the last frame."},
    {"name": "random_start", "type": "boolean", "default": false, "depends_on": "texture",
     "description": "Each particle begins at a frame of its own, and loops."},
    {"name": "blend_frames", "type": "boolean", "default": true, "depends_on": "texture",
     "description": "Fades each frame into the next."}
  ]
} */
