#pragma once

#include "core/result.hpp"

#include <functional>
#include <map>
#include <string>

namespace mote::editor {

/// Text fields that hold back their text from the effect while it is being typed or is invalid.
class ValidatedTextFields {
public:
    using Check = std::function<Result<>(const std::string&)>;

    /// Draws a text box that changes `content` only when the edit has ended and passes `check`.
    /// Until then it shows what is wrong. Returns whether `content` changed.
    bool field(const char* id, std::string& content, float width, const Check& check = {},
               const char* hint = "");

private:
    struct PendingText {
        std::string text;
        std::string replaces; ///< The original value. The pending text is dropped if that changes.
    };
    std::map<unsigned, PendingText> pending_;
};

} // namespace mote::editor
