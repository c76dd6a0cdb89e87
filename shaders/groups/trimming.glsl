/* {
  "id": "trimming",
  "description": "A sprite can be [trimmed](rendering.md#overdraw-and-trimming) to its texture's outline.",
  "on_demand": true,
  "parameters": [
    {"name": "trim", "label": "Trim to texture", "type": "boolean", "default": false, "depends_on": "texture", "section": "Main texture",
     "description": "Draws a polygon around the texture's visible texels instead of the whole quad. The picture is the same, with less overdraw."}
  ]
} */
