#include "generate_assets/figure.hpp"

#include "generate_assets/figure_skeleton.hpp"
#include "generate_assets/generators.hpp"

namespace mote {

ByName<Character> generate_characters() {
    Character character = figure::skeleton();
    figure::add_mesh(character);
    figure::add_clips(character);
    return {{"figure", character}};
}

} // namespace mote
