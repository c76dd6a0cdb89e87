#include "compiler/parameter_block.hpp"

#include "core/hash.hpp"

#include <glm/gtc/quaternion.hpp>

#include <bit>

namespace mote {
namespace {

glm::uvec4 bits_of(const glm::dvec4& numbers) {
    return std::bit_cast<glm::uvec4>(glm::vec4{numbers});
}

} // namespace

ParameterBlock::ParameterBlock(const Emitter& emitter, double step_rate) {
    // A quaternion from Euler angles turns about X, then Y, then Z.
    const glm::dmat4 turn = glm::mat4_cast(glm::dquat{glm::radians(emitter.rotation)});
    header_ = {bits_of(turn[0]),
               bits_of(turn[1]),
               bits_of(turn[2]),
               bits_of(turn[3]),
               bits_of({emitter.position, 0}),
               bits_of({emitter.scale, 0}),
               {bits_of(glm::dvec4{step_rate}).x, hash_text(emitter.id), 0, 0}};
}

int ParameterBlock::add(const glm::dvec4& numbers) {
    values_.push_back(bits_of(numbers));
    return static_cast<int>(values_.size()) - 1;
}

int ParameterBlock::add_salt(std::uint32_t salt) {
    values_.emplace_back(salt);
    return static_cast<int>(values_.size()) - 1;
}

int ParameterBlock::add_curve(const Curve& curve, const Parameter& parameter) {
    // A plain curve on a colour is its brightness. Scaling alpha too would apply it twice.
    const bool spares_alpha = parameter.type == ValueType::Color && curve.scalar;
    for (const glm::dvec4& sample : curve.samples()) {
        curves_.emplace_back(sample.x, sample.y, sample.z, spares_alpha ? 1 : sample.w);
    }
    return static_cast<int>(curves_.size()) / curve_samples - 1;
}

int ParameterBlock::value_count() const {
    constexpr int stride = 100;
    return (static_cast<int>(values_.size()) / stride + 1) * stride;
}

std::vector<glm::uvec4> ParameterBlock::block() const {
    std::vector<glm::uvec4> block = header_;
    block.insert(block.end(), values_.begin(), values_.end());
    block.resize(header_.size() + static_cast<std::size_t>(value_count()), glm::uvec4{0});
    return block;
}

} // namespace mote
