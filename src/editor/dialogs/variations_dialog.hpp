#pragma once

#include "editor/commands/commands.hpp"
#include "editor/preview/variation_renderer.hpp"

namespace mote::editor {

/// A dialog that shows the effect with several seeds, or across a named parameter's range.
class VariationsDialog {
public:
    explicit VariationsDialog(Workspace& workspace) : workspace_(workspace) {}

    void draw(Commands& commands, bool open);
    [[nodiscard]] bool shown() const { return renderer_.has_value(); }

private:
    void controls();
    void vary(const std::string& parameter);
    /// Returns a variant of the effect, and its caption.
    [[nodiscard]] std::pair<Effect, std::string> variant(int index) const;

    Workspace& workspace_;
    std::optional<VariationRenderer> renderer_;
    std::string parameter_; ///< Empty if the seed is varied.
    Range values_;
    std::uint32_t first_seed_ = 0;
    double seconds_ = 0;
};

} // namespace mote::editor
