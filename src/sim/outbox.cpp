#include "sim/outbox.hpp"

#include "sim/running_emitter.hpp"

#include <algorithm>
#include <cstring>

namespace mote {
namespace {

// The first texel holds the count.
constexpr std::size_t texels_a_letter = sizeof(Letter) / sizeof(glm::uvec4);

} // namespace

Outbox::Outbox(gl::Device& device)
    : post_(device.program(assemble({"sim/post.comp"}))),
      letters_(device, gl::Texel::Uvec4, 1 + most_letters * texels_a_letter) {}

void Outbox::gather(const StepBuffers& buffers, std::size_t instances) const {
    gl::Pass pass{post_};
    buffers.triggers->bind_for_reading(pass)
        .reads("instances", buffers.instances)
        .writes("Outbox", letters_)
        .set("instance_count", static_cast<GLuint>(instances))
        .dispatch(1);
}

void Outbox::hand_over(gl::Buffer& parcel) const {
    gl::reserve(parcel, post_.device(), gl::Texel::Uvec4, letters_.count());
    parcel.copy_from(letters_, 0, 0, letters_.bytes());
    letters_.write(std::vector{0U});
}

std::vector<Letter> Outbox::read(const gl::Buffer& parcel) {
    std::vector<Letter> letters(parcel.read<std::uint32_t>(0, 1).front());
    if (!letters.empty()) {
        std::memcpy(static_cast<void*>(letters.data()),
                    parcel.read<glm::uvec4>(1, letters.size() * texels_a_letter).data(),
                    letters.size() * sizeof(Letter));
    }
    return letters;
}

} // namespace mote
