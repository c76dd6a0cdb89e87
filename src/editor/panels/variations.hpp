#pragma once

#include "editor/commands/commands.hpp"
#include "editor/viewport/contact_sheet.hpp"

namespace mote::editor {

/// A sheet of the effect under several seeds, or across a named parameter's range.
class Variations {
public:
    explicit Variations(Workspace& workspace) : workspace_(workspace) {}

    void draw(Commands& commands, bool open);
    [[nodiscard]] bool shown() const { return sheet_.has_value(); }

private:
    void controls();
    void vary(const std::string& parameter);
    /// Gives the effect and its caption.
    [[nodiscard]] std::pair<Effect, std::string> variant(int index) const;

    Workspace& workspace_;
    std::optional<ContactSheet> sheet_;
    std::string parameter_; ///< Empty for the seed.
    Range values_;
    std::uint32_t first_seed_ = 0;
    double seconds_ = 0;
};

} // namespace mote::editor
