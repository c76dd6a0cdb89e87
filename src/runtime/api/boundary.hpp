#pragma once

#include "gl/host_state.hpp"
#include "runtime/world.hpp"

#include <mote/mote.h>

#include <algorithm>

// What every function of the C API shares: checks of its arguments, and the catching of whatever is
// thrown.

struct mote_context {
    mote_context_desc desc{};
    std::optional<mote::World> world;
    std::string error;
};

namespace mote::api {

struct Refusal : std::runtime_error {
    Refusal(mote_result code, const std::string& message)
        : std::runtime_error(message), result(code) {}

    mote_result result;
};

/// Each throws a Refusal.
void require(bool holds, std::string_view otherwise);
[[nodiscard]] Troupe& troupe_of(World& world, mote_effect effect);
[[nodiscard]] std::pair<Troupe*, Troupe::Member*> member_of(World& world, mote_instance instance);
[[nodiscard]] glm::mat4 matrix_from(const float* numbers, const char* name);
[[nodiscard]] glm::vec3 vector_from(const float* numbers, const char* name);

template <class T>
T& given(T* pointer, const char* name) {
    if (pointer == nullptr) {
        throw Refusal{MOTE_ERROR_ARGUMENT, std::string{name} + " is null"};
    }
    return *pointer;
}

/// A copy, or the defaults for null. A later release will give `reserved` a meaning.
template <class Descriptor>
Descriptor checked(const Descriptor* descriptor) {
    const Descriptor copy = descriptor != nullptr ? *descriptor : Descriptor{};
    require(std::ranges::count(copy.reserved, 0U) == std::ssize(copy.reserved),
            "reserved is not zeros. Start each descriptor as zeros");
    return copy;
}

template <class T>
T accepted(Result<T> result, mote_result otherwise = MOTE_ERROR_EFFECT) {
    if (!result) {
        throw Refusal{otherwise, to_string(result.error())};
    }
    return std::move(*result);
}

/// Records and reports the exception that is being handled.
mote_result report_failure(mote_context& context, const char* function) noexcept;

/// Runs `work(world)`, which calls no OpenGL.
template <class Work>
mote_result guarded(mote_context* context, const char* function, const Work& work) noexcept {
    if (context == nullptr) {
        return MOTE_ERROR_ARGUMENT;
    }
    try {
        work(*context->world);
        return MOTE_OK;
    } catch (...) {
        return report_failure(*context, function);
    }
}

/// The same for work that does.
template <class Work>
mote_result on_gpu(mote_context* context, const char* function, const Work& work) noexcept {
    return guarded(context, function, [&](World& world) {
        const gl::HostState kept{world.device()};
        work(world);
    });
}

} // namespace mote::api
