#pragma once

#include "editor/widgets/parameter_form.hpp"
#include "effect/model/slots.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace mote::editor {

/// The editor services that a module list needs.
struct ModuleHost {
    Address& selection;
    std::function<void()> context_menu; ///< The menu's items act on the selection.
    /// Queues an edit until all panels are drawn. The edit may return an address to select.
    std::function<void(std::string label, std::function<std::optional<Address>(Effect&)>)>
        queue_edit;
};

/// Draws a titled list of modules, with controls to add, reorder and remove them.
void module_list(std::string_view title, std::vector<Module>& modules, const ModuleSlot& slot,
                 ParameterForm& form, const ModuleHost& host);

/// Draws a slot that holds exactly one module, whose type can be changed.
void module_choice(Module& module, const ModuleSlot& slot, ParameterForm& form,
                   const ModuleHost& host);

} // namespace mote::editor
