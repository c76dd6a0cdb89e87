#pragma once

#include "editor/widgets/parameter_form.hpp"
#include "effect/slots.hpp"

#include <string_view>
#include <vector>

namespace mote::editor {

/// A titled list of modules, with controls to add, reorder and remove them.
void module_list(std::string_view title, std::vector<Module>& modules, const Slot& slot,
                 ParameterForm& form);

/// A place for exactly one module, whose type can be changed.
void module_choice(Module& module, const Slot& slot, ParameterForm& form);

} // namespace mote::editor
