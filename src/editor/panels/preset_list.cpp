#include "editor/document/presets.hpp"
#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"

namespace mote::editor {

void preset_list(FileCommands& files) {
    heading("Presets");
    for (const Preset& preset : presets()) {
        const Scope scope{preset.file};
        if (list_row(preset.effect.name, false)) {
            files.start_from(preset.effect);
        }
        tooltip("Opens a copy.");
    }
}

} // namespace mote::editor
