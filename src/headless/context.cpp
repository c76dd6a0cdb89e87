#include "headless/context.hpp"

#include "headless/checks/checks.hpp"
#include "headless/drivers.hpp"

#include <cstdlib>

namespace mote {

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create(Checks checks) {
    auto made = std::make_unique<HeadlessContext>();
    const std::string failure = find_opengl_context(checks == Checks::On, [&](SystemContext found) {
        made->loader_ = checks == Checks::On ? checks::wrap(found.loader) : found.loader;
        auto device = gl::create_device(made->loader_);
        if (device) {
            made->system_context_ = std::move(found.owner);
            made->device_ = std::move(*device);
        }
        return device.has_value();
    });
    if (!failure.empty()) {
        return fail(gl::no_usable_opengl(failure));
    }
    return made;
}

HeadlessContext::Checks HeadlessContext::asked_for() {
    return std::getenv("MOTE_CHECK_GL") != nullptr ? Checks::On : Checks::Off;
}

} // namespace mote
