#pragma once

#include "gl/backend.hpp"

#include <memory>

namespace mote {

/// An OpenGL 4.5 context that shows no window. It is current on the thread that created it.
class HeadlessContext {
public:
    /// With checks on, the context is a debug context behind headless/checks.
    enum class Checks { Off, On };
    /// Returns On if MOTE_CHECK_GL is set.
    [[nodiscard]] static Checks asked_for();

    [[nodiscard]] static Result<std::unique_ptr<HeadlessContext>>
    create(Checks checks = asked_for());

    [[nodiscard]] gpu::Device& device() { return *device_; }
    /// Returns the loader for libmote, which loads OpenGL's functions itself.
    [[nodiscard]] GLADloadfunc loader() const { return loader_; }

private:
    std::shared_ptr<void> system_context_;
    GLADloadfunc loader_ = nullptr;
    std::unique_ptr<gpu::Device> device_;
};

} // namespace mote
