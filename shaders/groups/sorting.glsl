/* {
  "id": "sorting",
  "description": "Sprites of different emitters can be sorted together.",
  "parameters": [
    {"name": "sort_group", "type": "integer", "unset": "None", "range": [0, 1000], "slider": [0, 4], "varies": false, "section": "Blending",
     "description": "Renderers with the same number have their particles sorted together, so that they can pass through each other. They are drawn in the lowest of their layers."}
  ]
} */
