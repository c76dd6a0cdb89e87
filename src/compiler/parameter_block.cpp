#include "compiler/parameter_block.hpp"

#include "compiler/constants.hpp"
#include "compiler/state_table.hpp"
#include "core/hash.hpp"
#include "effect/analysis/birth_groups.hpp"
#include "effect/model/limits.hpp"

#include <array>
#include <bit>
#include <cmath>

namespace mote {
namespace {

// A keyframe that holds its value takes two keys.
static_assert(limits::curve_keys <= curve_samples && 2 * limits::keyframes <= curve_samples);

glm::uvec4 bits_of(const glm::dvec4& numbers) {
    return std::bit_cast<glm::uvec4>(glm::vec4{numbers});
}

/// A scalar curve on a colour scales its brightness. Scaling alpha too would apply the curve twice.
Curve as_applied(Curve curve, const Parameter& parameter) {
    for (Curve::Key& key : curve.keys) {
        if (parameter.type == ValueType::Color && curve.scalar) {
            key.value.a = 1;
            if (key.slopes) {
                key.slopes->in.a = key.slopes->out.a = 0;
            }
        }
    }
    return curve;
}

} // namespace

ParameterBlock::ParameterBlock(const Emitter& emitter, double step_rate, double largest_size,
                               const Schedule& schedule)
    : step_rate_(step_rate) {
    const EmitterScalability& scalability = emitter.scalability;
    header_ = {
        bits_of({step_rate, 0, std::round(emitter.delay * step_rate), emitter.tolerance}),
        bits_of({emitter.duration.value_or(-1) * step_rate, 0,
                 std::min(largest_size, limits::distance), 0}),
        bits_of({scalability.spawn_scale(Quality::Low), scalability.spawn_scale(Quality::Medium),
                 scalability.spawn_scale(Quality::High), scalability.spawn_scale(Quality::Ultra)}),
        bits_of({scalability.min_distance, scalability.max_distance.value_or(1e30), 0, 0}),
        glm::uvec4{0}};
    header_[0].y = hash_text(emitter.id);
    header_[1].y = static_cast<std::uint32_t>(birth_group_size(emitter.shape));
    header_[1].w = record_index_of(schedule);
    if (const auto& own = schedule.own) {
        header_[3].z = own->loop ? 1 : 0;
        header_[4] = {static_cast<std::uint32_t>(std::round(own->start * step_rate)),
                      whole_steps(own->duration, step_rate),
                      whole_steps(own->stop.value_or(0), step_rate),
                      whole_steps(own->repeat.value_or(0), step_rate)};
    }
}

int ParameterBlock::add(const glm::dvec4& numbers) {
    values_.push_back(bits_of(numbers));
    return used() - 1;
}

int ParameterBlock::add_word(std::uint32_t word) {
    values_.emplace_back(word);
    return used() - 1;
}

int ParameterBlock::add_row(const std::vector<glm::dvec4>& texels) {
    const std::size_t start = curves_.size();
    curves_.insert(curves_.end(), texels.begin(), texels.end());
    curves_.resize(start + curve_samples, glm::vec4{0});
    return static_cast<int>(start) / curve_samples;
}

int ParameterBlock::add_samples(const Curve& curve, const Parameter& parameter) {
    return add_row(as_applied(curve, parameter).samples());
}

int ParameterBlock::add_keys(const Curve& curve, const Parameter& parameter) {
    const std::vector<Curve::Key> keys = as_applied(curve, parameter).keys;
    std::array<std::vector<glm::dvec4>, 5> rows;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Curve::Key& next = keys[std::min(i + 1, keys.size() - 1)];
        const Curve::Segment segment = Curve::segment_between(keys[i], next);
        rows[0].emplace_back(keys[i].t, next.t, keys.size(), 0);
        rows[1].push_back(keys[i].value);
        rows[2].push_back(segment.delta);
        rows[3].push_back(segment.out_offset);
        rows[4].push_back(segment.in_offset);
    }
    const int first = static_cast<int>(curves_.size()) / curve_samples;
    for (const auto& row : rows) {
        add_row(row);
    }
    return first;
}

int ParameterBlock::add_keyframes(std::span<const Keyframe> keyframes, const Parameter& parameter) {
    std::vector<Keyframe> in_steps{keyframes.begin(), keyframes.end()};
    for (Keyframe& keyframe : in_steps) {
        keyframe.time *= step_rate_;
    }
    Curve curve = to_curve(in_steps);
    // A file's times are rounded, and a jump that is meant for a step must not come after it.
    for (Curve::Key& key : curve.keys) {
        key.t = std::abs(key.t - std::round(key.t)) < step_tolerance ? std::round(key.t) : key.t;
    }
    return add_keys(curve, parameter);
}

int ParameterBlock::add_path(const Path& path) {
    const Path::Samples samples = path.samples(curve_samples);
    std::vector<glm::dvec4> texels;
    for (const glm::dvec3& position : samples.positions) {
        texels.emplace_back(position, samples.length);
    }
    return add_row(texels);
}

int ParameterBlock::value_count() const {
    constexpr int stride = 100;
    static_assert(limits::values % stride == 0);
    return (used() + stride - 1) / stride * stride;
}

std::vector<glm::uvec4> ParameterBlock::block() const {
    std::vector<glm::uvec4> block(header_.begin(), header_.end());
    block.insert(block.end(), values_.begin(), values_.end());
    block.resize(block.size() + static_cast<std::size_t>(value_count() - used()), glm::uvec4{0});
    return block;
}

} // namespace mote
