#pragma once

#include "editor/shell/input_queue.hpp"
#include "gl/device.hpp"

#include <memory>
#include <optional>
#include <string>

namespace mote::editor {

/// The editor's window, with its OpenGL context and Dear ImGui.
class Window {
public:
    [[nodiscard]] static Result<std::unique_ptr<Window>> open();

    Window(GLFWwindow* handle, std::unique_ptr<gl::Device> device);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] gl::Device& device() { return *device_; }

    /// Unless `animating`, this sleeps until there is input.
    void begin_frame(bool animating);
    void end_frame();

    /// Whether more input is waiting than this frame could take.
    [[nodiscard]] bool input_backlog() const { return !input_->empty(); }

    /// Whether the user has asked to close the window since the last call.
    [[nodiscard]] bool take_close_request();
    void set_title(const std::string& title);

private:
    GLFWwindow* handle_;
    std::unique_ptr<gl::Device> device_;
    std::optional<InputQueue> input_;
    std::string title_;
    int frames_to_settle_ = 0;
};

} // namespace mote::editor
