#pragma once

#include "editor/widgets/parameter_form.hpp"
#include "effect/slots.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace mote::editor {

/// What a list of modules needs of the editor around it.
struct ModuleHost {
    Address& selection;
    std::function<void()> context_menu; ///< Its items act on the selection.
    /// Runs an edit once the panels are done. It gives what to select, if anything.
    std::function<void(std::string label, std::function<std::optional<Address>(Effect&)>)> later;
};

/// A titled list of modules, with controls to add, reorder and remove them.
void module_list(std::string_view title, std::vector<Module>& modules, const Slot& slot,
                 ParameterForm& form, const ModuleHost& host);

/// A place for exactly one module, whose type can be changed.
void module_choice(Module& module, const Slot& slot, ParameterForm& form, const ModuleHost& host);

} // namespace mote::editor
