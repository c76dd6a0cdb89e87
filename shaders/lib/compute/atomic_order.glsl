// Returns 1. An atomic operation that is given it takes place after the one that returned `result`, which must be below
// 2^31. WGSL has no memory barrier, so there the order comes from the dependency.
uint one_after(uint result) {
    memoryBarrierBuffer();
    return 1u + (result >> 31u);
}
