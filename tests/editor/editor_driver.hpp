#pragma once

#include "core/image.hpp"
#include "effect/model/effect.hpp"
#include "support/folder.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <optional>

namespace mote::test {

/// Returns the highest value of any colour channel.
[[nodiscard]] float brightest(const Image& image);

/// Drives the real window with xdotool, on the virtual screen that ctest gives this suite. A
/// control is found by the end of its name in editor/shell/automation.hpp. Any action that cannot
/// be done throws.
class EditorDriver : public testing::Test {
protected:
    Folder folder;
    int clicks = 0;

    void TearDown() override;

    void launch(const std::string& arguments, const std::string& program = "mote");
    /// Opens a file with this text, paused at half a second.
    void open(const std::string& effect_text);
    void crash();
    /// Kills the editor once it has autosaved that many effects that contain the text.
    void crash_once_autosaved(int count, const std::string& text = "mote");
    void quit();
    /// Returns the exit status.
    std::string await_exit();

    /// Input is sent far faster than frames are drawn, and the editor must lose none of it.
    void keys(const std::string& names) { xdotool("key " + names); }
    void type(const std::string& text);
    void enter(const std::string& text);

    /// Each action scrolls the inspector to the control if necessary.
    void click(const std::string& control, int button = 1);
    void fill(const std::string& control, const std::string& text);
    void fill(const std::string& field, std::initializer_list<double> components);
    void drag(const std::string& control, glm::ivec2 by) { drag(position_of(control), by); }
    void drag(glm::ivec2 from, glm::ivec2 by);
    /// The target need not show until the drag has begun.
    void drag_onto(const std::string& control, const std::string& target);
    [[nodiscard]] glm::ivec2 position_of(const std::string& control);
    [[nodiscard]] bool shows(const std::string& control);
    void add(const std::string& section, const std::string& module);

    /// Waits until all input so far has been handled.
    void sync_input();
    /// Waits until all input has been handled and nothing more needs to be drawn.
    void await_idle();
    void await(const std::string& what, const std::function<bool()>& done);
    [[nodiscard]] int frames_drawn() const;

    [[nodiscard]] std::string title();
    /// Presses Ctrl+S, and reads the file.
    [[nodiscard]] Effect saved(const std::string& file = "a.json");
    /// Captures a control once the editor is idle, without `inset` pixels at each edge.
    [[nodiscard]] Image screen(const std::string& control = "", int inset = 0);
    /// Captures a control as it is now, even while the editor is busy.
    [[nodiscard]] Image screen_now(const std::string& control, int inset) const;
    /// Returns a control's box in the last frame, without waiting for any input to be handled.
    [[nodiscard]] std::optional<glm::ivec4> find(const std::string& control) const;
    /// Writes docs/images/NAME.png, if $MOTE_UPDATE_DOCS is set.
    void save_screenshot(const std::string& name);

    std::string run_on_display(const std::string& command);
    void xdotool(const std::string& commands) { run_on_display("xdotool " + commands); }

private:
    /// Returns the frames drawn, the syncs answered, and whether the editor is idle.
    [[nodiscard]] glm::ivec3 state() const;
};

} // namespace mote::test
