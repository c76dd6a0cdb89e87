#include "editor/shell/window.hpp"

#include "editor/shell/automation.hpp"
#include "editor/shell/fonts.hpp"
#include "editor/shell/imgui_compat.hpp"
#include "editor/shell/redraw.hpp"
#include "editor/shell/screen_scale.hpp"
#include "editor/shell/theme.hpp"
#include "gl/backend.hpp"

#include <GLFW/glfw3.h>
#if __has_include(<backends/imgui_impl_glfw.h>)
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#endif

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <algorithm>

namespace mote::editor {
namespace {

/// The smallest size at which every control shows, at a scale of 1.
constexpr glm::ivec2 min_size{940, 540};

std::string glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason was given";
}

GLFWwindow* create_window(glm::ivec2 size) {
    glm::ivec2 available{0};
    float scale = 1;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &available.x, &available.y);
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
    }
    if (size.x <= 0 || size.y <= 0) {
        size = glm::vec2{1600, 900} * screen_scale(scale);
    }
    size = glm::max(size, min_size);
    size = available.x > 0
               ? glm::ivec2{std::min(size.x, available.x), std::min(size.y, available.y)}
               : size;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Mote");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "mote");
    // The window then grows and shrinks as it moves between monitors of different scales.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(size.x, size.y, "Mote", nullptr, nullptr);
    if (window == nullptr) {
        return nullptr;
    }
    // That hint also scaled the size, which is already in pixels.
    glfwSetWindowSize(window, size.x, size.y);
    glfwShowWindow(window);
    // Its frame would otherwise push a part of it off the screen.
    if (size.x == available.x || size.y == available.y) {
        glfwMaximizeWindow(window);
    }
    return window;
}

} // namespace

Result<std::unique_ptr<Window>> Window::open(glm::ivec2 size) {
    if (glfwInit() == GLFW_FALSE) {
        return fail({.cause = "the editor cannot open a window: " + glfw_error(),
                     .hint = "Run it on a desktop. The commands in mote --help need no display"});
    }
    GLFWwindow* handle = create_window(size);
    if (handle == nullptr) {
        Diagnostic error =
            gl::no_usable_opengl("the display does not offer it (" + glfw_error() + ")");
        glfwTerminate();
        return fail(std::move(error));
    }
    glfwMakeContextCurrent(handle);
    return gl::create_device(glfwGetProcAddress).map([&](std::unique_ptr<gpu::Device> device) {
        return std::make_unique<Window>(handle, std::move(device));
    });
}

Window::Window(GLFWwindow* handle, std::unique_ptr<gpu::Device> device)
    : handle_(handle), device_(std::move(device)),
      loader_context_(std::make_unique<WorkerContext>(handle)), input_(handle) {
    gl::backend_of(*device_).enable_program_exchange();
    loader_.emplace(
        [this](const auto& work) {
            return loader_context_->use([&](gpu::Device& worker) {
                gl::backend_of(worker).enable_program_exchange();
                work(worker);
            });
        },
        glfwPostEmptyEvent);
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(handle_, min_size.x, min_size.y, GLFW_DONT_CARE, GLFW_DONT_CARE);

    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;

    ImGui_ImplGlfw_InitForOpenGL(handle_, MOTE_IMGUI_QUEUES_INPUT);
    ImGui_ImplOpenGL3_Init("#version 450 core");
}

Window::~Window() {
    glfwHideWindow(handle_); // The loader may take a moment to stop.
    loader_.reset();
    loader_context_.reset();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    device_.reset();
    glfwTerminate();
}

glm::ivec2 Window::size() const {
    glm::ivec2 size{0};
    glfwGetWindowSize(handle_, &size.x, &size.y);
    return size;
}

double Window::now() {
    return glfwGetTime();
}

bool Window::in_use() const {
    constexpr double recent_seconds = 0.4;
    return input_backlog() || now() < last_activity_at_ + recent_seconds;
}

bool Window::wait(bool animating, double max_wait) {
    // Popups and layouts take a few frames to settle after the input that caused them.
    constexpr int settling_frames = 6;
    quiet_frames_ = loader_->update() ? 0 : quiet_frames_;
    const bool hidden = glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE;
    const bool due = !hidden && (animating || after_timer_ || quiet_frames_ < settling_frames ||
                                 fonts::outdated());
    const double timeout =
        hidden ? max_wait : std::min(max_wait, redraw_at_.value_or(now() + max_wait) - now());
    if (due || timeout <= 0 || loader_->needs_update()) {
        glfwPollEvents();
    } else {
        const double start = now();
        glfwWaitEventsTimeout(timeout);
        seconds_waited_ += now() - start;
    }

    const bool had_activity = input_.take_activity();
    const bool timer_fired = !hidden && redraw_at_ && now() >= *redraw_at_;
    last_activity_at_ = had_activity ? now() : last_activity_at_;
    quiet_frames_ =
        had_activity || input_backlog() ? 0 : std::min(quiet_frames_ + 1, settling_frames);
    // A popup that a timer opens is measured in one frame, and shown in the next.
    after_timer_ = timer_fired;
    // Input has been handled only once what it asked for has loaded.
    syncs_ = quiet_frames_ == settling_frames && !loader_->is_busy() ? input_.syncs() : syncs_;
    return due || had_activity || timer_fired;
}

void Window::begin_frame(double zoom) {
    glm::vec2 reported{1};
    glm::ivec2 pixels{0};
    glfwGetWindowContentScale(handle_, &reported.x, &reported.y);
    glfwGetFramebufferSize(handle_, &pixels.x, &pixels.y);
    // On platforms that measure the window in points, the scale is already applied.
    const float wanted =
        (pixels.x > size().x ? 1 : screen_scale(reported.x)) * static_cast<float>(zoom);
    const glm::vec2 fitting = glm::floor(8.0F * glm::vec2{size()} / glm::vec2{min_size}) / 8.0F;
    const float scale = std::min(wanted, std::max(std::min(fitting.x, fitting.y), 0.75F));
    if (scale != scale_ || fonts::outdated()) {
        fonts::install(scale);
        theme::install(scale);
#if !MOTE_IMGUI_UPLOADS_FONTS
        if (scale_ > 0) {
            ImGui_ImplOpenGL3_DestroyFontsTexture();
            ImGui_ImplOpenGL3_CreateFontsTexture();
        }
#endif
        scale_ = scale;
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    input_.begin_imgui_frame();
}

void Window::end_frame(bool idle) {
    const std::optional<double> redraw = take_redraw_time();
    redraw_at_ = redraw ? std::optional{now() + *redraw - ImGui::GetTime()} : std::nullopt;
    ImGui::Render();
    gl::backend_of(device()).functions().BindFramebuffer(GL_FRAMEBUFFER, 0);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(handle_);
    automation::publish(syncs_, idle && !redraw, seconds_waited_);
}

bool Window::take_close_request() {
    const bool requested = glfwWindowShouldClose(handle_) == GLFW_TRUE;
    glfwSetWindowShouldClose(handle_, GLFW_FALSE);
    return requested;
}

void Window::set_title(const std::string& title) {
    if (title != title_) {
        title_ = title;
        glfwSetWindowTitle(handle_, title.c_str());
    }
}

// The main window's hints still apply, so this one is hidden.
WorkerContext::WorkerContext(GLFWwindow* shared)
    : handle_(glfwCreateWindow(1, 1, "", nullptr, shared)) {}

WorkerContext::~WorkerContext() {
    glfwDestroyWindow(handle_);
}

Result<> WorkerContext::use(const std::function<void(gpu::Device&)>& work) const {
    if (handle_ == nullptr) {
        return fail(
            {.cause = "the driver gives no second OpenGL context", .hint = "Use mote export"});
    }
    glfwMakeContextCurrent(handle_);
    const std::shared_ptr<void> release{nullptr,
                                        [](void* /*nothing*/) { glfwMakeContextCurrent(nullptr); }};
    return gl::create_device(glfwGetProcAddress)
        .map([&](const std::unique_ptr<gpu::Device>& device) { work(*device); });
}

} // namespace mote::editor
