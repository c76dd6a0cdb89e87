#pragma once

#include "editor/shell/input_queue.hpp"
#include "gl/device.hpp"

#include <glm/vec2.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace mote::editor {

/// The editor's window, with its OpenGL context and Dear ImGui.
class Window {
public:
    /// A size of zero is chosen to suit the screen.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(glm::ivec2 size);

    Window(GLFWwindow* handle, std::unique_ptr<gl::Device> device);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] gl::Device& device() { return *device_; }
    [[nodiscard]] glm::ivec2 size() const;
    [[nodiscard]] static double now();

    /// Gives whether there is a frame to draw. Unless `animating`, it sleeps until there is, or
    /// for `longest` seconds.
    [[nodiscard]] bool wait(bool animating, double longest);
    /// `zoom` multiplies the screen's own scale.
    void begin_frame(double zoom);
    void end_frame(bool resting);

    /// Whether more input is waiting than this frame could take.
    [[nodiscard]] bool input_backlog() const { return !input_.empty(); }
    /// Whether the user has done something in the last moment.
    [[nodiscard]] bool in_use() const;
    [[nodiscard]] std::vector<std::filesystem::path> take_dropped() {
        return input_.take_dropped();
    }

    /// Whether the user has asked to close the window since the last call.
    [[nodiscard]] bool take_close_request();
    void set_title(const std::string& title);

private:
    GLFWwindow* handle_;
    std::unique_ptr<gl::Device> device_;
    InputQueue input_;
    std::string title_;
    float scale_ = 0;
    int quiet_frames_ = 0; ///< Since the last input was handed over.
    bool after_alarm_ = false;
    int syncs_ = 0;
    double stirred_at_ = 0;
    std::optional<double> redraw_at_;
};

/// A second OpenGL context, for another thread. It is made and destroyed on the window's.
class SideContext {
public:
    SideContext();
    SideContext(const SideContext&) = delete;
    SideContext& operator=(const SideContext&) = delete;
    ~SideContext();

    [[nodiscard]] Result<> use(const std::function<void(gl::Device&)>& work) const;

private:
    GLFWwindow* handle_;
};

} // namespace mote::editor
