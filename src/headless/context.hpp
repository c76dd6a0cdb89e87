#pragma once

#include "gl/device.hpp"

#include <memory>

namespace mote {

/// An OpenGL 4.5 context that needs no display. It is current on the thread that made it.
class HeadlessContext {
public:
    enum class Checks { Off, On }; ///< Whether the driver is asked for a debug context.

    [[nodiscard]] static Result<std::unique_ptr<HeadlessContext>>
    create(Checks checks = Checks::Off);

    HeadlessContext(void* display, void* context) : display_(display), context_(context) {}
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    [[nodiscard]] gl::Device& device() { return *device_; }
    /// For libmote, which finds OpenGL's functions itself.
    [[nodiscard]] static GLADloadfunc loader();

private:
    void* display_;
    void* context_;
    std::unique_ptr<gl::Device> device_;
};

} // namespace mote
