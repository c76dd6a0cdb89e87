#pragma once

#include "core/image.hpp"
#include "effect/effect.hpp"
#include "support/folder.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <optional>

namespace mote::test {

/// Works the real window with xdotool, on the virtual screen that ctest gives this suite. A control
/// goes by the end of its name in editor/shell/landmarks.hpp. Whatever cannot be done throws.
class Desk : public testing::Test {
protected:
    Folder folder;

    void TearDown() override;

    void launch(const std::string& arguments);
    /// Opens a file with this text, paused at half a second.
    void open(const std::string& effect_text);
    void crash();
    void quit();
    /// Gives the exit status.
    std::string await_exit();

    /// These are sent as fast as they can be, far faster than frames are drawn. None may be lost.
    void keys(const std::string& names) { xdotool("key " + names); }
    void type(const std::string& text);
    void enter(const std::string& text);

    /// Each scrolls the inspector to the control if need be.
    void click(const std::string& control);
    void fill(const std::string& control, const std::string& text);
    void fill(const std::string& field, std::initializer_list<double> components);
    void drag(const std::string& control, glm::ivec2 by) { drag(place_of(control), by); }
    void drag(glm::ivec2 from, glm::ivec2 by);
    [[nodiscard]] glm::ivec2 place_of(const std::string& control);
    [[nodiscard]] bool shows(const std::string& control);
    void add(const std::string& section, const std::string& module);

    /// Waits until all input so far has been dealt with.
    void settle();
    /// And until nothing more is to be drawn.
    void rest();
    void await(const std::string& what, const std::function<bool()>& done);
    [[nodiscard]] int frames_drawn() const;

    [[nodiscard]] std::string title();
    /// Presses Ctrl+S, and reads the file.
    [[nodiscard]] Effect saved(const std::string& file = "a.json");
    /// At rest. `inset` pixels are left off all round.
    [[nodiscard]] Image screen(const std::string& control = "", int inset = 0);
    /// Writes docs/images/NAME.png, if $MOTE_UPDATE_DOCS is set.
    void illustrate(const std::string& name);

    std::string on_display(const std::string& command);
    void xdotool(const std::string& commands) { on_display("xdotool " + commands); }

private:
    [[nodiscard]] std::optional<glm::ivec4> find(const std::string& control) const;
    /// The frames drawn, the syncs answered, and whether it rests.
    [[nodiscard]] glm::ivec3 state() const;
};

} // namespace mote::test
