#pragma once

#include <string>

namespace mote::test {

// What the declarations say that these files should hold.

[[nodiscard]] std::string module_reference();     ///< docs/modules.md
[[nodiscard]] std::string expression_reference(); ///< The end of docs/expressions.md
[[nodiscard]] std::string effect_schema();        ///< docs/effect.schema.json

} // namespace mote::test
