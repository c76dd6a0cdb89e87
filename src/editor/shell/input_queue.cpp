#include "editor/shell/input_queue.hpp"

#include "editor/shell/imgui_compat.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include <algorithm>

namespace mote::editor {

namespace {

/// ImGui takes this many frames to report that a field has gained or lost the focus.
constexpr int focus_frames = 4;

/// GLFW names keys by their position on a US keyboard, but shortcuts follow the letter on the key.
int key_for_layout(int key, int scancode) {
    const char* name = glfwGetKeyName(key, scancode);
    return name != nullptr && name[0] >= 'a' && name[0] <= 'z' ? GLFW_KEY_A + name[0] - 'a' : key;
}

/// On X11 the modifiers of a key event leave out that key's own change.
int with_own_modifier(int modifiers, int key, bool down) {
    int own = 0;
    switch (key) {
    case GLFW_KEY_LEFT_CONTROL:
    case GLFW_KEY_RIGHT_CONTROL: own = GLFW_MOD_CONTROL; break;
    case GLFW_KEY_LEFT_SHIFT:
    case GLFW_KEY_RIGHT_SHIFT: own = GLFW_MOD_SHIFT; break;
    case GLFW_KEY_LEFT_ALT:
    case GLFW_KEY_RIGHT_ALT: own = GLFW_MOD_ALT; break;
    default: break;
    }
    return down ? modifiers | own : modifiers & ~own;
}

} // namespace

InputQueue::InputQueue(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    install_input_callbacks();
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) { record_activity(from); });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* from) { record_activity(from); });
    glfwSetWindowFocusCallback(window,
                               [](GLFWwindow* from, int /*focused*/) { record_activity(from); });
    glfwSetFramebufferSizeCallback(
        window, [](GLFWwindow* from, int /*width*/, int /*height*/) { record_activity(from); });
    glfwSetWindowContentScaleCallback(
        window, [](GLFWwindow* from, float /*x*/, float /*y*/) { record_activity(from); });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
        record_activity(from).dropped_.assign(paths, paths + count);
    });
}

InputQueue& InputQueue::record_activity(GLFWwindow* window) {
    InputQueue& queue = *static_cast<InputQueue*>(glfwGetWindowUserPointer(window));
    queue.has_activity_ = true;
    return queue;
}

void InputQueue::install_input_callbacks() {
    using Kind = Event::Kind;
    glfwSetCursorPosCallback(window_, [](GLFWwindow* from, double x, double y) {
        record_activity(from).push(
            {.kind = Kind::Move, .x = static_cast<float>(x), .y = static_cast<float>(y)});
    });
    glfwSetMouseButtonCallback(
        window_, [](GLFWwindow* from, int button, int action, int modifiers) {
            record_activity(from).push({Kind::Button, button, action == GLFW_PRESS, modifiers});
        });
    glfwSetScrollCallback(window_, [](GLFWwindow* from, double x, double y) {
        record_activity(from).push(
            {.kind = Kind::Scroll, .x = static_cast<float>(x), .y = static_cast<float>(y)});
    });
    glfwSetKeyCallback(window_,
                       [](GLFWwindow* from, int key, int scancode, int action, int modifiers) {
                           InputQueue& queue = record_activity(from);
                           const bool down = action == GLFW_PRESS;
                           queue.syncs_ += down && key == GLFW_KEY_PAUSE ? 1 : 0;
                           if (action != GLFW_REPEAT && key != GLFW_KEY_UNKNOWN) {
                               queue.push({Kind::Key, key_for_layout(key, scancode), down,
                                           with_own_modifier(modifiers, key, down)});
                           }
                       });
    glfwSetCharCallback(window_, [](GLFWwindow* from, unsigned codepoint) {
        record_activity(from).push({Kind::Character, static_cast<int>(codepoint)});
    });
}

bool InputQueue::Event::is_typing() const {
    return kind == Kind::Character ||
           (kind == Kind::Key && code < GLFW_KEY_ESCAPE && (modifiers & GLFW_MOD_CONTROL) == 0);
}

bool InputQueue::Event::edits_text() const {
    return kind == Kind::Key && code >= GLFW_KEY_BACKSPACE && code <= GLFW_KEY_END;
}

int InputQueue::frames_needed_before(const Event& next) const {
    const bool typing = ImGui::GetIO().WantTextInput;
    if (next.is_typing() && last_.is_typing()) {
        return typing ? 0 : 1;
    }
    if (next.is_typing() || (next.edits_text() && !last_.edits_text())) {
        const bool keeps_focus = last_.kind == Event::Kind::Key && last_.code != GLFW_KEY_ENTER &&
                                 last_.code != GLFW_KEY_KP_ENTER && last_.code != GLFW_KEY_ESCAPE;
        return typing && keeps_focus ? 1 : focus_frames;
    }
    if (last_.kind == Event::Kind::Move && next.kind == Event::Kind::Button && !next.down) {
        return 3; // A drop target must be found before the drop.
    }
    const bool coalesces = next.kind == Event::Kind::Move || next.kind == Event::Kind::Scroll;
    return coalesces && next.kind == last_.kind ? 0 : 1;
}

#if MOTE_IMGUI_QUEUES_INPUT

void InputQueue::push(const Event& /*event*/) {}
std::optional<InputQueue::Event> InputQueue::event_of(const ImGuiInputEvent& queued) {
    using Kind = Event::Kind;
    switch (queued.Type) {
    case ImGuiInputEventType_MousePos: return Event{Kind::Move};
    case ImGuiInputEventType_MouseWheel: return Event{Kind::Scroll};
    case ImGuiInputEventType_MouseButton: return Event{Kind::Button, 0, queued.MouseButton.Down};
    case ImGuiInputEventType_Text: return Event{Kind::Character};
    case ImGuiInputEventType_Key: break;
    default: return {};
    }
    const ImGuiKey key = queued.Key.Key;
    if (key >= ImGuiKey_GamepadStart) {
        return {}; // The state of a modifier, which comes before each key and click.
    }
    // The pacing tells only these sorts of key apart.
    const int code = key == ImGuiKey_Escape                                   ? GLFW_KEY_ESCAPE
                     : key == ImGuiKey_Enter || key == ImGuiKey_KeypadEnter   ? GLFW_KEY_ENTER
                     : key >= ImGuiKey_LeftArrow && key <= ImGuiKey_Backspace ? GLFW_KEY_BACKSPACE
                     : key == ImGuiKey_Space || (key >= ImGuiKey_0 && key <= ImGuiKey_Z) ||
                             (key >= ImGuiKey_Apostrophe && key <= ImGuiKey_GraveAccent)
                         ? GLFW_KEY_A
                         : GLFW_KEY_F1;
    return Event{Kind::Key, code, queued.Key.Down, ImGui::GetIO().KeyCtrl ? GLFW_MOD_CONTROL : 0};
}

void InputQueue::begin_imgui_frame() {
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
    ImVector<ImGuiInputEvent>& queue = ImGui::GetCurrentContext()->InputEventsQueue;
    frames_since_last_ = std::min(frames_since_last_ + 1, 100);
    int due = 0;
    for (int at = 0; at < queue.Size; ++at) {
        const std::optional<Event> event = event_of(queue[at]);
        if (event && frames_since_last_ < frames_needed_before(*event)) {
            break;
        }
        last_ = event.value_or(last_);
        due = event || (at + 1 == queue.Size && frames_since_last_ > 0) ? at + 1 : due;
        frames_since_last_ = event ? 0 : frames_since_last_;
    }
    // The rest go back, because ImGui compares each new event with those that are queued.
    const std::vector<ImGuiInputEvent> later(queue.begin() + due, queue.end());
    queue.shrink(due);
    ImGui::NewFrame();
    for (const ImGuiInputEvent& event : later) {
        queue.push_back(event);
    }
}

bool InputQueue::empty() const {
    return ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

#else

void InputQueue::push(const Event& event) {
    events_.push_back(event);
}

bool InputQueue::empty() const {
    return events_.empty();
}

void InputQueue::begin_imgui_frame() {
    frames_since_last_ = std::min(frames_since_last_ + 1, 100);
    while (!events_.empty() && frames_since_last_ >= frames_needed_before(events_.front())) {
        last_ = events_.front();
        events_.pop_front();
        frames_since_last_ = 0;
        apply(last_);
    }

    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = {mouse_.x, mouse_.y};
    for (unsigned button = 0; button < ImGuiMouseButton_COUNT; ++button) {
        io.MouseDown[button] = (buttons_ >> button & 1U) != 0;
    }
    io.KeyCtrl = (mouse_.modifiers & GLFW_MOD_CONTROL) != 0;
    io.KeyShift = (mouse_.modifiers & GLFW_MOD_SHIFT) != 0;
    io.KeyAlt = (mouse_.modifiers & GLFW_MOD_ALT) != 0;
    ImGui::NewFrame();
}

void InputQueue::apply(const Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.kind) {
    case Event::Kind::Move:
        mouse_.x = event.x;
        mouse_.y = event.y;
        break;
    case Event::Kind::Button:
        buttons_ &= ~(1U << event.code);
        buttons_ |= (event.down ? 1U : 0U) << event.code;
        mouse_.modifiers = event.modifiers;
        break;
    case Event::Kind::Scroll:
        io.MouseWheelH += event.x;
        io.MouseWheel += event.y;
        break;
    case Event::Kind::Key:
        io.KeysDown[event.code] = event.down;
        mouse_.modifiers = event.modifiers;
        break;
    case Event::Kind::Character: io.AddInputCharacter(static_cast<unsigned>(event.code)); break;
    }
}

#endif

} // namespace mote::editor
