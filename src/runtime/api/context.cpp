#include "runtime/api/boundary.hpp"

using namespace mote::api;

const char* mote_version() {
    return MOTE_VERSION;
}

mote_result mote_context_create(const mote_context_desc* desc, mote_context** context) {
    mote_context unmade{.desc = desc != nullptr ? *desc : mote_context_desc{}};
    try {
        given(context, "context") = nullptr;
        require(given(desc, "desc").get_proc_address != nullptr, "get_proc_address is null");
        require(checked(desc).longest_update >= 0, "longest_update is negative");
        auto device = accepted(mote::gl::Device::create(desc->get_proc_address), MOTE_ERROR_GPU);
        auto made = std::make_unique<mote_context>();
        made->desc = *desc;
        const mote::gl::HostState kept{*device};
        made->world.emplace(std::move(device));
        *context = made.release();
        return MOTE_OK;
    } catch (...) {
        return report_failure(unmade, __func__);
    }
}

void mote_context_destroy(mote_context* context) {
    // Nothing of Mote's is left bound, so deleting it changes no state.
    delete context;
}

const char* mote_last_error(const mote_context* context) {
    return context != nullptr ? context->error.c_str()
                              : "the context is null. Making one needs get_proc_address and a "
                                "current OpenGL 4.5 context, and on_error hears why it failed";
}
