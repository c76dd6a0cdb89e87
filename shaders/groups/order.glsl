/* {
  "id": "order",
  "description": "Every renderer has a place in the drawing order.",
  "parameters": [
    {"name": "layer", "type": "integer", "default": 0, "range": [-1000, 1000], "slider": [-5, 5],
     "varies": false,
     "description": "Higher layers are drawn over lower ones. Within one, nearer emitters are drawn over further ones."}
  ]
} */
