// The runs of bodies that can hold a search's neighbours: nine rows of three cubes.
const int ROWS = 9;

Row row_of(Search search, int row) {
    uvec2 steps = bucket_steps().yz * uvec2(ivec2(row % 3, row / 3) - 1);
    uint first = 0u;
    uint count = 0u;
    for (int cube = 1; cube >= -1; --cube) {
        uvec2 span = texelFetch(grid_spans, int(key_of(search.instance, search.bucket + steps.x + steps.y + uint(cube)))).xy;
        first = span.y > span.x ? span.x : first;
        count += span.y - span.x;
    }
    return Row(first, count, min(count, MOST_IN_A_ROW));
}
