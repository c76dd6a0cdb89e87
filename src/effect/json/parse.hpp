#pragma once

#include "core/result.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <string_view>

namespace mote::json {

using Document = std::shared_ptr<const nlohmann::json>;

/// Takes JSON as people save it: in UTF-8 or UTF-16, with comments and trailing commas. Refuses
/// what is nested too deeply or gives a key twice.
[[nodiscard]] Result<Document> parse(std::string_view bytes);

/// The same, but keys that are given twice are only added to `faults`, so that others can be found.
[[nodiscard]] Result<Document> parse(std::string_view bytes, Diagnostics& faults);

[[nodiscard]] bool has_comments(std::string_view bytes);

} // namespace mote::json
