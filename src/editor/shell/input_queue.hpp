#pragma once

#include <deque>

struct GLFWwindow;

namespace mote::editor {

/// Dear ImGui 1.86 looks at input once a frame, so a slow frame would lose a click or a key.
/// This keeps GLFW's events and hands them over no faster than it can see them. With a later
/// version, which does that itself, this does nothing.
class InputQueue {
public:
    explicit InputQueue(GLFWwindow* window);
    InputQueue(const InputQueue&) = delete;
    InputQueue& operator=(const InputQueue&) = delete;
    ~InputQueue();

    /// Call between the back end's new frame and ImGui's.
    void feed();
    [[nodiscard]] bool empty() const { return events_.empty(); }

private:
    struct Event {
        enum class Kind { Move, Button, Scroll, Key, Letter };

        Kind kind;
        int code = 0;
        bool down = false;
        int modifiers = 0;
        float x = 0;
        float y = 0;

        /// Whether all that it does in a text field is to type.
        [[nodiscard]] bool types() const;
    };

    static void push(GLFWwindow* window, const Event& event);
    [[nodiscard]] int frames_needed_before(const Event& next) const;
    void apply(const Event& event);

    GLFWwindow* window_;
    std::deque<Event> events_;
    Event pointer_{.kind = Event::Kind::Move, .x = -1, .y = -1};
    unsigned buttons_ = 0;
    Event last_{Event::Kind::Move};
    int frames_since_last_ = 0;
};

} // namespace mote::editor
