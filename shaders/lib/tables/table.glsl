// Reads assets, which src/geometry converts to tables. All tables are in one buffer, which begins with their offsets. A
// table starts with three texels: its counts, and the minimum and maximum corners of its bounds.
UPLOADED_BUFFER(tables);

struct Table {
    int start;
};

const int TABLE_HEADER = 3;

Table table_at_index(uint number) {
    return Table(int(UPLOADED_FETCH(tables, number).x));
}

vec4 table_texel(Table table, int texel) {
    return uintBitsToFloat(UPLOADED_FETCH(tables, table.start + texel));
}

ivec3 counts_of(Table table) {
    return ivec3(table_texel(table, 0).xyz);
}

// Picks a weighted random entry, and returns its first texel. Entries are `stride` texels long, and the w of each one's
// first texel is its cumulative probability.
int pick_entry(Table table, int stride, float u) {
    int low = 0;
    int high = counts_of(table).x - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (table_texel(table, TABLE_HEADER + middle * stride).w > u) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return TABLE_HEADER + low * stride;
}

// Returns the centre, and in w the scale, that give a mesh a longest side of `fit`. Without `has_fit`, it is the
// identity.
vec4 fit_transform(Table table, bool has_fit, float fit) {
    vec3 bounds_min = table_texel(table, 1).xyz;
    vec3 size = table_texel(table, 2).xyz - bounds_min;
    return has_fit ? vec4(bounds_min + 0.5 * size, fit / max(max(size.x, size.y), max(size.z, 1e-20)))
                   : vec4(0.0, 0.0, 0.0, 1.0);
}
