#include "runtime/api/boundary.hpp"

#include <fmt/core.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace mote::api {
namespace {

void require_finite(const float* numbers, int count, const char* name) {
    if (!std::all_of(&given(numbers, name), numbers + count,
                     [](float one) { return std::isfinite(one); })) {
        throw Refusal{MOTE_ERROR_ARGUMENT, fmt::format("{} holds a NaN or an infinity", name)};
    }
}

Refusal stale(const char* kind) {
    return {MOTE_ERROR_HANDLE,
            fmt::format("the {} has been destroyed, is not this context's, or is none", kind)};
}

} // namespace

void require(bool holds, std::string_view otherwise) {
    if (!holds) {
        throw Refusal{MOTE_ERROR_ARGUMENT, std::string{otherwise}};
    }
}

Troupe& troupe_of(World& world, mote_effect effect) {
    Troupe* troupe = world.find_troupe(effect.id);
    return troupe != nullptr ? *troupe : throw stale("effect");
}

std::pair<Troupe*, Troupe::Member*> member_of(World& world, mote_instance instance) {
    const auto found = world.find_member(instance.id);
    return found.first != nullptr ? found : throw stale("instance");
}

glm::mat4 matrix_from(const float* numbers, const char* name) {
    require_finite(numbers, 16, name);
    const glm::mat4 matrix = glm::make_mat4(numbers);
    if (std::abs(glm::determinant(glm::dmat4{matrix})) < 1e-24) {
        throw Refusal{MOTE_ERROR_ARGUMENT, fmt::format("{} has no inverse", name)};
    }
    return matrix;
}

glm::vec3 vector_from(const float* numbers, const char* name) {
    require_finite(numbers, 3, name);
    return {numbers[0], numbers[1], numbers[2]};
}

mote_result report_failure(mote_context& context, const char* function) noexcept {
    mote_result result = MOTE_ERROR_INTERNAL;
    try {
        try {
            throw;
        } catch (const std::exception& error) {
            const auto* refusal = dynamic_cast<const Refusal*>(&error);
            result = refusal != nullptr                                        ? refusal->result
                     : dynamic_cast<const gl::DeviceError*>(&error) != nullptr ? MOTE_ERROR_GPU
                                                                               : result;
            context.error = fmt::format("{}: {}", function, error.what());
        }
        if (context.desc.on_error != nullptr) {
            context.desc.on_error(result, context.error.c_str(), context.desc.user);
        }
    } catch (...) {
        context.error = "unknown error"; // Short enough to need no memory.
    }
    return result;
}

} // namespace mote::api
