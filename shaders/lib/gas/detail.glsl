// Detail is noise in two sets of advected texture coordinates, after Neyret (2003). Each set is reset when its weight
// is zero. A texel holds both, as half-float offsets in metres from the cell to where its gas was at the reset.
uniform uint detail_steps; // The time between two resets of one set. It is even.

mat2x3 unpack_offsets(uvec4 texel) {
    return mat2x3(unpackHalf2x16(texel.x), unpackHalf2x16(texel.y), unpackHalf2x16(texel.z));
}

uvec4 pack_offsets(mat2x3 offsets) {
    return uvec4(packHalf2x16(offsets[0].xy), packHalf2x16(vec2(offsets[0].z, offsets[1].x)), packHalf2x16(offsets[1].yz), 0u);
}

// Returns each set's own count of steps.
uvec2 detail_ticks(uint tick) {
    return tick + uvec2(0u, detail_steps / 2u);
}
