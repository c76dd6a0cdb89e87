#include "cli/commands.hpp"
namespace mote::cli {
Exit edit(const RunOptions&) {
    return Exit::Done;
}
} // namespace mote::cli
