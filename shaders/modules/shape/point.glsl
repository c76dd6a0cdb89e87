/* {
  "id": "point",
  "stage": "shape",
  "description": "Spawns every particle at one point, facing +Y.",
  "aliases": ["Emission Point", "Single point", "Origin"]
} */
Outlet apply(Parameters self) {
    return outlet(vec3(0.0), UP);
}
