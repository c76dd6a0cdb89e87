#pragma once

#include <string>

namespace mote::test {

// These functions generate the reference docs from the declarations.

[[nodiscard]] std::string module_reference();     ///< docs/modules.md
[[nodiscard]] std::string expression_reference(); ///< The end of docs/expressions.md
[[nodiscard]] std::string effect_schema();        ///< docs/effect.schema.json

} // namespace mote::test
