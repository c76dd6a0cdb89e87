#pragma once

#include <deque>
#include <filesystem>
#include <utility>
#include <vector>

struct GLFWwindow;

namespace mote::editor {

/// Hears all that happens to a window. Dear ImGui 1.86 looks at input once a frame, so a slow frame
/// would lose a click or a key: for it, this also keeps the events and hands them over no faster
/// than it can see them. Later versions do that themselves.
class InputQueue {
public:
    /// Make it before Dear ImGui's back end, which passes events on to it.
    explicit InputQueue(GLFWwindow* window);
    InputQueue(const InputQueue&) = delete;
    InputQueue& operator=(const InputQueue&) = delete;
    ~InputQueue() = default;

    /// Call between the back end's new frame and ImGui's.
    void feed();
    [[nodiscard]] bool empty() const;

    /// Whether anything has happened since the last call.
    [[nodiscard]] bool take_stirring() { return std::exchange(stirred_, false); }
    [[nodiscard]] std::vector<std::filesystem::path> take_dropped() {
        return std::exchange(dropped_, {});
    }
    /// How often the Pause key has been pressed. See `landmarks::publish`.
    [[nodiscard]] int syncs() const { return syncs_; }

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

    /// Marks the window's queue as stirred, and gives it.
    static InputQueue& stir(GLFWwindow* window);
    void listen_to_input();
    void push(const Event& event);
    [[nodiscard]] int frames_needed_before(const Event& next) const;
    void apply(const Event& event);

    GLFWwindow* window_;
    std::deque<Event> events_;
    Event pointer_{.kind = Event::Kind::Move, .x = -1, .y = -1};
    unsigned buttons_ = 0;
    Event last_{Event::Kind::Move};
    int frames_since_last_ = 0;
    bool stirred_ = true;
    int syncs_ = 0;
    std::vector<std::filesystem::path> dropped_;
};

} // namespace mote::editor
