#include "cli/playback.hpp"
#include "export/writers/particle_csv.hpp"

#include <iostream>

namespace mote::cli {

Exit dump(const RunOptions& run) {
    return with_playback(run, [](const Playback& playback) {
        write_particle_csv(playback.player.simulation(), playback.instance, std::cout);
        return finish_output();
    });
}

} // namespace mote::cli
