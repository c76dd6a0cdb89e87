/* {
  "id": "order",
  "description": "The draw order, which every renderer has.",
  "parameters": [
    {"name": "layer", "label": "Sort layer", "type": "integer", "default": 0, "range": [-1000, 1000], "slider": [-5, 5],
     "varies": false, "section": "Blending",
     "description": "Within an instance, higher layers are drawn over lower ones. Within a layer, nearer emitters are drawn over further ones."}
  ]
} */
