#pragma once

#include "core/result.hpp"

#include <functional>
#include <map>
#include <string>

namespace mote::editor {

/// Text that is being typed, or that was refused, and so is not in the effect.
class Drafts {
public:
    using Check = std::function<Result<>(const std::string&)>;

    /// A text box that changes `words` only when the edit is over and passes `check`. Until then it
    /// shows what is wrong. Gives whether it changed.
    bool field(const char* id, std::string& words, float width, const Check& check = {},
               const char* hint = "");

private:
    struct Draft {
        std::string text;
        std::string replaces; ///< It is dropped if something else changes this.
    };
    std::map<unsigned, Draft> drafts_;
};

} // namespace mote::editor
