#pragma once

#include "core/result.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <string_view>

namespace mote::json {

using Document = std::shared_ptr<const nlohmann::json>;

/// Parses JSON as people save it: in UTF-8 or UTF-16, with comments and trailing commas. Refuses
/// excessive nesting and duplicate keys.
[[nodiscard]] Result<Document> parse(std::string_view bytes);

/// Like the above, but duplicate keys are only added to `errors`, so that reading can continue.
[[nodiscard]] Result<Document> parse(std::string_view bytes, Diagnostics& errors);

[[nodiscard]] bool has_comments(std::string_view bytes);

} // namespace mote::json
