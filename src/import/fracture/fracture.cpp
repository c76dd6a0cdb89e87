#include "import/fracture/fracture.hpp"

#include "geometry/tables.hpp"
#include "import/fracture/polyhedron.hpp"
#include "import/fracture/soundness.hpp"

#include <glm/geometric.hpp>
#include <voro++/voro++.hh>

#include <algorithm>
#include <random>

namespace mote {
namespace {

/// Draws from many places that lie evenly in the solid, favouring those near the impact.
std::vector<glm::dvec3> seeds_in(const Table& columns, const Fracturing& recipe) {
    constexpr std::size_t candidates_a_seed = 64;
    constexpr double core = 0.03;
    const Box box{columns[1], columns[2]};
    const glm::dvec3 size = box.size();
    const glm::dvec3 impact =
        glm::dvec3{box.least} +
        size * (glm::dvec3{recipe.impact[0], recipe.impact[1], recipe.impact[2]} + 1.0) / 2.0;
    std::mt19937 engine{recipe.seed};
    // The standard's distributions differ between libraries, and its engines do not.
    const auto random = [&] { return (static_cast<double>(engine()) + 0.5) / 4294967296.0; };

    const std::size_t count = candidates_a_seed * recipe.cells;
    std::vector<std::pair<double, glm::dvec3>> drawn;
    for (std::size_t entry = 3; drawn.size() < count;) {
        while (columns[entry].w <
               (static_cast<double>(drawn.size()) + 0.5) / static_cast<double>(count)) {
            entry += 2;
        }
        const glm::dvec3 place =
            glm::dvec3{columns[entry]} +
            glm::dvec3{columns[entry + 1]} * glm::dvec3{random(), random(), random()};
        const double remoteness =
            std::pow(glm::distance(place, impact) / glm::length(size) + core, 4 * recipe.crowding);
        drawn.emplace_back(-std::log(random()) * remoteness, place);
    }
    std::ranges::partial_sort(drawn, drawn.begin() + recipe.cells, {},
                              [](const auto& one) { return one.first; });
    std::vector<glm::dvec3> seeds(recipe.cells);
    std::ranges::transform(drawn.begin(), drawn.begin() + recipe.cells, seeds.begin(),
                           [](const auto& one) { return one.second; });
    return seeds;
}

/// For each seed, those whose cells touch its own within the box.
std::vector<std::vector<int>> neighbours_of(const std::vector<glm::dvec3>& seeds, const Box& box) {
    // Voro++'s tolerances suit a box of about one unit.
    const double unit = glm::length(glm::dvec3{box.size()});
    const glm::dvec3 size = glm::dvec3{box.size()} / unit + 0.02;
    const double block =
        std::cbrt(5 * size.x * size.y * size.z / static_cast<double>(seeds.size()));
    const glm::ivec3 blocks = glm::ivec3{size / block} + 1;
    voro::container container{0,        size.x,   0,     size.y, 0,     size.z, blocks.x,
                              blocks.y, blocks.z, false, false,  false, 8};
    for (int id = 0; const glm::dvec3& seed : seeds) {
        const glm::dvec3 at = (seed - glm::dvec3{box.least}) / unit + 0.01;
        container.put(id++, at.x, at.y, at.z);
    }

    std::vector<std::vector<int>> neighbours(seeds.size());
    voro::voronoicell_neighbor cell;
    voro::c_loop_all loop{container};
    for (bool more = loop.start(); more; more = loop.inc()) {
        if (container.compute_cell(cell, loop)) {
            std::vector<int>& own = neighbours[static_cast<std::size_t>(loop.pid())];
            cell.neighbors(own);
            std::erase_if(own, [](int id) { return id < 0; }); // The box's walls.
        }
    }
    return neighbours;
}

Result<Pieces> cut_up(const Model& model, const Table& columns, const Fracturing& recipe,
                      const std::function<bool(double)>& carry_on) {
    const std::vector<glm::dvec3> seeds = seeds_in(columns, recipe);
    const auto neighbours = neighbours_of(seeds, {columns[1], columns[2]});
    const Polyhedron whole{model};
    Pieces pieces;
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        if (carry_on && !carry_on(static_cast<double>(index) / static_cast<double>(seeds.size()))) {
            return fail({.cause = "the fracture was cancelled"});
        }
        std::optional<Polyhedron> cell;
        for (const int id : neighbours[index]) {
            const glm::dvec3& other = seeds[static_cast<std::size_t>(id)];
            cell = (cell ? *cell : whole)
                       .behind((seeds[index] + other) / 2.0, glm::normalize(other - seeds[index]));
        }
        const std::size_t room = recipe.most_pieces() - pieces.size() - (seeds.size() - 1 - index);
        std::ranges::move((cell ? *cell : whole).pieces(room), std::back_inserter(pieces));
    }
    return pieces;
}

} // namespace

Result<Pieces> fracture(const Model& model, const Fracturing& recipe,
                        const std::function<bool(double)>& carry_on) {
    if (model.size() / 3 > most_fractured_triangles) {
        return fail({.cause = "the mesh has over " + std::to_string(most_fractured_triangles) +
                              " triangles, which is too many to fracture",
                     .remedy = "Decimate it"});
    }
    return as_solid(model).and_then([&](const Model& solid) {
        return tables::solid(triangles_of(solid)).and_then([&](const Table& columns) {
            return cut_up(solid, columns, recipe, carry_on);
        });
    });
}

} // namespace mote
