#pragma once

#include "gl/device.hpp"

#include <memory>

namespace mote {

/// An OpenGL 4.5 context that needs no display. It is current on the thread that made it.
class HeadlessContext {
public:
    /// On, it is a debug context, behind headless/checks.
    enum class Checks { Off, On };
    /// Whether MOTE_CHECK_GL is set.
    [[nodiscard]] static Checks asked_for();

    [[nodiscard]] static Result<std::unique_ptr<HeadlessContext>>
    create(Checks checks = asked_for());

    HeadlessContext(void* display, void* context) : display_(display), context_(context) {}
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    [[nodiscard]] gl::Device& device() { return *device_; }
    /// For libmote, which finds OpenGL's functions itself.
    [[nodiscard]] GLADloadfunc loader() const { return loader_; }

private:
    void* display_;
    void* context_;
    GLADloadfunc loader_ = nullptr;
    std::unique_ptr<gl::Device> device_;
};

} // namespace mote
