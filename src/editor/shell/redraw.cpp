#include "editor/shell/redraw.hpp"

#include <algorithm>
#include <utility>

namespace mote::editor {
namespace {

std::optional<double> soonest_redraw;

} // namespace

void redraw_at(double time) {
    soonest_redraw = std::min(soonest_redraw.value_or(time), time);
}

std::optional<double> take_redraw_time() {
    return std::exchange(soonest_redraw, {});
}

} // namespace mote::editor
