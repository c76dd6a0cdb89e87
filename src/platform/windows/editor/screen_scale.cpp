#include "editor/shell/screen_scale.hpp"

namespace mote::editor {

float screen_scale(float reported) {
    return reported;
}

} // namespace mote::editor
