/* {
  "id": "point",
  "stage": "shape",
  "description": "One point, facing +Y."
} */
Outlet apply(Parameters self) {
    return outlet(vec3(0.0), UP);
}
