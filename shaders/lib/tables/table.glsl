// Assets, as tables in one buffer that begins with where each lies. src/geometry makes them. A table
// opens with three texels: its counts, and the least and most corners of its bounds.
uniform usamplerBuffer tables;

struct Table {
    int start;
};

const int TABLE_HEADER = 3;

Table table_numbered(uint number) {
    return Table(int(texelFetch(tables, int(number)).x));
}

vec4 table_texel(Table table, int texel) {
    return uintBitsToFloat(texelFetch(tables, table.start + texel));
}

ivec3 counts_of(Table table) {
    return ivec3(table_texel(table, 0).xyz);
}

// Picks among entries of `stride` texels, each of which begins with its running share in w.
// Gives the entry's first texel.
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

// The centre and scale that give a mesh a longest side of `fit`, if that is set.
vec4 fitting(Table table, bool has_fit, float fit) {
    vec3 least = table_texel(table, 1).xyz;
    vec3 size = table_texel(table, 2).xyz - least;
    return has_fit ? vec4(least + 0.5 * size, fit / max(max(size.x, size.y), max(size.z, 1e-20))) : vec4(0.0, 0.0, 0.0, 1.0);
}
