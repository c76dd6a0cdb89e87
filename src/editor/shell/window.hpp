#pragma once

#include "core/result.hpp"
#include "editor/preview/background_loader.hpp"
#include "editor/shell/input_queue.hpp"
#include "gpu/device.hpp"

#include <glm/vec2.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace mote::editor {

class WorkerContext;

/// The editor's window, with its OpenGL context and Dear ImGui.
class Window {
public:
    /// A size of zero is chosen to suit the screen.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(glm::ivec2 size);

    Window(GLFWwindow* handle, std::unique_ptr<gpu::Device> device);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] gpu::Device& device() { return *device_; }
    /// `wait` updates it. It must outlive every Preview that uses it.
    [[nodiscard]] BackgroundLoader& loader() { return *loader_; }
    [[nodiscard]] glm::ivec2 size() const;
    [[nodiscard]] static double now();

    /// Returns whether there is a frame to draw. Unless `animating`, it sleeps until there is one,
    /// for at most `max_wait` seconds.
    [[nodiscard]] bool wait(bool animating, double max_wait);
    /// `zoom` multiplies the screen's own scale.
    void begin_frame(double zoom);
    void end_frame(bool idle);

    /// Returns whether more input is queued than this frame could handle.
    [[nodiscard]] bool input_backlog() const { return !input_.empty(); }
    /// Returns whether the user has interacted with the window very recently.
    [[nodiscard]] bool in_use() const;
    [[nodiscard]] std::vector<std::filesystem::path> take_dropped() {
        return input_.take_dropped();
    }

    /// Returns whether the user has asked to close the window since the last call.
    [[nodiscard]] bool take_close_request();
    void set_title(const std::string& title);

private:
    GLFWwindow* handle_;
    std::unique_ptr<gpu::Device> device_;
    std::unique_ptr<WorkerContext> loader_context_;
    std::optional<BackgroundLoader> loader_;
    InputQueue input_;
    std::string title_;
    float scale_ = 0;
    int quiet_frames_ = 0; ///< Frames since the last input was delivered.
    bool after_timer_ = false;
    int syncs_ = 0;
    double last_activity_at_ = 0;
    double seconds_waited_ = 0;
    std::optional<double> redraw_at_;
};

/// A second OpenGL context, for use on a worker thread. It must be created and destroyed on the
/// window's thread.
class WorkerContext {
public:
    /// It shares its buffers and textures with the context of `shared`, if that is given.
    explicit WorkerContext(GLFWwindow* shared = nullptr);
    WorkerContext(const WorkerContext&) = delete;
    WorkerContext& operator=(const WorkerContext&) = delete;
    ~WorkerContext();

    [[nodiscard]] Result<> use(const std::function<void(gpu::Device&)>& work) const;

private:
    GLFWwindow* handle_;
};

} // namespace mote::editor
