/* {
  "id": "fracture",
  "stage": "shape",
  "description": "A closed mesh, cut into pieces that are rigid bodies, for the pieces renderer. Each birth makes the whole of it, which shares the initial mass.",
  "attributes": ["orientation", "tumbling", "twirl", "bulk", "calm"],
  "outline": {"figure": "box", "size": "fit"},
  "parameters": [
    {"name": "mesh", "type": "asset", "use": "pieces", "default": "builtin:cube",
     "description": "A glTF, OBJ, FBX, STL or PLY file. It may be concave, but must not pass through itself."},
    {"name": "fit", "type": "number", "unset": "As in the file", "range": [0.0001, 1e6], "slider": [0.5, 8], "unit": "m",
     "varies": false, "description": "Centres the mesh and makes its longest side this long."},
    {"name": "pieces", "type": "integer", "default": 60, "range": [1, 4096], "slider": [2, 1000], "varies": false,
     "description": "How many cells it is cut into. A cell of a concave mesh can hold more than one piece."},
    {"name": "crowding", "type": "number", "default": 0, "range": [0, 1], "varies": false,
     "description": "At 0 the pieces are spread evenly. More makes many small ones at the impact."},
    {"name": "impact", "type": "vector3", "default": [0, 0, 1], "range": [-1, 1], "varies": false, "depends_on": "crowding",
     "description": "Where, from -1 to 1 across the mesh's bounds."},
    {"name": "pattern", "type": "integer", "default": 1, "range": [0, 1e6], "slider": [1, 100], "varies": false,
     "description": "Each number cuts it another way."}
  ]
} */
#include "lib/tables/table.glsl"

// The table's counts are of pieces, of the vertices of the largest, and of the texels before the whole mesh's
// tree. Each piece has five texels, and then elsewhere its tips, and two texels for each vertex. All are in the
// mesh's units, from the piece's centre of mass.
struct Piece {
    vec3 centre;
    float share; // Of the volume.
    int first_tip, tips;
    int outer_vertices, vertices;
    mat3 yielding; // Its inertia for a mass of one, inverted.
    float radius;
};

Piece piece_of(Parameters self, uint birth) {
    int first = TABLE_HEADER + 5 * min(int(birth % emitter.brood), counts_of(self.mesh).x - 1);
    vec4 mass = table_texel(self.mesh, first);
    ivec4 counts = ivec4(table_texel(self.mesh, first + 1));
    vec4 column = table_texel(self.mesh, first + 2);
    return Piece(mass.xyz, mass.w / table_texel(self.mesh, 0).w, counts.x, counts.y, counts.z, counts.w,
                 mat3(column.xyz, table_texel(self.mesh, first + 3).xyz, table_texel(self.mesh, first + 4).xyz), column.w);
}

Outlet apply(Parameters self) {
    vec4 fit = fitting(self.mesh, self.has_fit, self.fit);
    Outlet place = outlet((piece_of(self, self.random.birth).centre - fit.xyz) * fit.w, UP);
    place.exists = int(self.random.birth % emitter.brood) < counts_of(self.mesh).x;
    return place;
}

#define FRACTURE shape_values_0(BLANK_DRAW)
