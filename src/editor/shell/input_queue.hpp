#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

struct GLFWwindow;
struct ImGuiInputEvent;

namespace mote::editor {

/// Receives all of a window's events, and delivers them no faster than the controls can respond, so
/// that a slow frame loses no click or key. Dear ImGui 1.86 has no queue, so this class keeps one.
/// With later versions, it paces ImGui's own.
class InputQueue {
public:
    /// Construct this before Dear ImGui's back end, which chains to its callbacks.
    explicit InputQueue(GLFWwindow* window);
    InputQueue(const InputQueue&) = delete;
    InputQueue& operator=(const InputQueue&) = delete;
    ~InputQueue() = default;

    /// Call this after the back end's new frame, in place of ImGui::NewFrame.
    void begin_imgui_frame();
    [[nodiscard]] bool empty() const;

    /// Returns whether any event has arrived since the last call.
    [[nodiscard]] bool take_activity() { return std::exchange(has_activity_, false); }
    [[nodiscard]] std::vector<std::filesystem::path> take_dropped() {
        return std::exchange(dropped_, {});
    }
    /// Returns how often the Pause key has been pressed. See `automation::publish`.
    [[nodiscard]] int syncs() const { return syncs_; }

private:
    struct Event {
        enum class Kind { Move, Button, Scroll, Key, Character };

        Kind kind;
        int code = 0;
        bool down = false;
        int modifiers = 0;
        float x = 0;
        float y = 0;

        /// Returns whether the event only types a character in a text field.
        [[nodiscard]] bool is_typing() const;
        /// Returns whether the event is a key that moves a text field's cursor or deletes text.
        [[nodiscard]] bool edits_text() const;
    };

    /// Records activity on the window's queue, and returns the queue.
    static InputQueue& record_activity(GLFWwindow* window);
    void install_input_callbacks();
    void push(const Event& event);
    [[nodiscard]] int frames_needed_before(const Event& next) const;
    void apply(const Event& event);
    /// Returns nothing for an event that needs no frame of its own.
    [[nodiscard]] static std::optional<Event> event_of(const ImGuiInputEvent& queued);

    GLFWwindow* window_;
    std::deque<Event> events_;
    Event mouse_{.kind = Event::Kind::Move, .x = -1, .y = -1};
    unsigned buttons_ = 0;
    Event last_{Event::Kind::Move};
    int frames_since_last_ = 0;
    bool has_activity_ = true;
    int syncs_ = 0;
    std::vector<std::filesystem::path> dropped_;
};

} // namespace mote::editor
