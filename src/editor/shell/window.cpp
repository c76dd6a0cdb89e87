#include "editor/shell/window.hpp"

#include "editor/shell/imgui_compat.hpp"
#include "editor/shell/theme.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#if __has_include(<backends/imgui_impl_glfw.h>)
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#endif

#include <glm/vec2.hpp>

#include <algorithm>

namespace mote::editor {
namespace {

std::string glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason was given";
}

GLFWwindow* create_window() {
    glm::ivec2 size{1600, 900};
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glm::ivec2 room{0};
        glm::vec2 scale{1};
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
        glfwGetMonitorContentScale(monitor, &scale.x, &scale.y);
        size = glm::vec2{size} * std::max(scale.x, 1.0F);
        size = room.x > 0 ? glm::ivec2{std::min(size.x, room.x), std::min(size.y, room.y)} : size;
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Mote");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "mote");
    return glfwCreateWindow(size.x, size.y, "Mote", nullptr, nullptr);
}

} // namespace

Result<std::unique_ptr<Window>> Window::open() {
    if (glfwInit() == GLFW_FALSE) {
        return fail({.cause = "the editor cannot open a window: " + glfw_error(),
                     .remedy = "Run it on a desktop. The commands in mote --help need no display"});
    }
    GLFWwindow* handle = create_window();
    if (handle == nullptr) {
        Diagnostic fault =
            gl::no_usable_opengl("the display does not offer it (" + glfw_error() + ")");
        glfwTerminate();
        return fail(std::move(fault));
    }
    glfwMakeContextCurrent(handle);
    return gl::Device::create(glfwGetProcAddress).map([&](std::unique_ptr<gl::Device> device) {
        return std::make_unique<Window>(handle, std::move(device));
    });
}

Window::Window(GLFWwindow* handle, std::unique_ptr<gl::Device> device)
    : handle_(handle), device_(std::move(device)) {
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(handle_, 900, 540, GLFW_DONT_CARE, GLFW_DONT_CARE);

    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    theme::install(std::max(scale, 1.0F));

    ImGui_ImplGlfw_InitForOpenGL(handle_, MOTE_IMGUI_QUEUES_INPUT);
    ImGui_ImplOpenGL3_Init("#version 450 core");
    input_.emplace(handle_);
}

Window::~Window() {
    input_.reset();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    device_.reset();
    glfwTerminate();
}

void Window::begin_frame(bool animating) {
    // Popups and layouts take a few frames to settle after the input that caused them.
    constexpr int settling_frames = 8;
    constexpr double longest_sleep = 0.5;
    const bool hidden = glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE;
    if (hidden || (!animating && frames_to_settle_ == 0)) {
        const double start = glfwGetTime();
        glfwWaitEventsTimeout(longest_sleep);
        frames_to_settle_ = glfwGetTime() - start < longest_sleep ? settling_frames : 0;
    } else {
        glfwPollEvents();
        frames_to_settle_ = std::max(frames_to_settle_ - 1, 0);
    }
    if (animating || input_backlog()) {
        frames_to_settle_ = settling_frames;
    }

    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    input_->feed();
    ImGui::NewFrame();
}

void Window::end_frame() {
    ImGui::Render();
    device()->BindFramebuffer(GL_FRAMEBUFFER, 0);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(handle_);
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

} // namespace mote::editor
