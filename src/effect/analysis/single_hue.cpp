#include "effect/analysis/single_hue.hpp"

#include <algorithm>

namespace mote {
namespace {

bool is_grey(const glm::dvec4& color) {
    return color.r == color.g && color.g == color.b;
}

bool is_grey(const Curve& curve) {
    return std::ranges::all_of(curve.keys, [](const Curve::Key& key) {
        return is_grey(key.value) &&
               (!key.slopes || (is_grey(key.slopes->in) && is_grey(key.slopes->out)));
    });
}

/// Returns a colour value without its brightness curve, if its hue is constant.
std::optional<glm::dvec4> constant_hue_of(const Value& value) {
    const auto& color = std::get<Quantity>(value);
    const bool constant = color.distribution == Distribution::Constant && is_grey(color.curve);
    return constant ? std::optional{color.base} : std::nullopt;
}

bool keeps_hue(const Module& module) {
    return module.type->built_in() && !module.has(Trait::ChangesHue) &&
           std::ranges::all_of(module.type->parameters, [&](const Parameter& parameter) {
               if (parameter.type != ValueType::Color || module[parameter.name] == Value{}) {
                   return true;
               }
               const auto tint = constant_hue_of(module[parameter.name]);
               return tint && is_grey(*tint) && parameter.attributes.empty();
           });
}

} // namespace

std::optional<glm::dvec3> single_hue(const Emitter& emitter,
                                     std::span<const Module> effect_modules) {
    const auto color = constant_hue_of(emitter.initial[keys::initial::color]);
    const double peak = color ? std::max({color->r, color->g, color->b}) : 0;
    if (peak == 0 || emitter.inherit.sets(keys::inherit::color) || !keeps_hue(emitter.shape) ||
        !std::ranges::all_of(emitter.modules, keeps_hue) ||
        !std::ranges::all_of(effect_modules, keeps_hue)) {
        return {};
    }
    // A sum of the faintest channel saturates no sooner than three sums would, but is less precise.
    constexpr double coarsest = 16;
    double faintest = peak;
    for (const double channel : {color->r, color->g, color->b}) {
        faintest = channel > 0 ? std::min(faintest, channel) : faintest;
    }
    return glm::dvec3{*color} / std::max(faintest, peak / coarsest);
}

} // namespace mote
