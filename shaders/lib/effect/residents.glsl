// The resident instances are those that have particles, or may spawn some in this step. Passes that run for each
// instance run only for these, so unused room costs nothing.
UPLOADED_BUFFER(residents);

uint resident_instance(uint n) {
    return UPLOADED_FETCH(residents, n).x;
}
