#include "export/engines/reading.hpp"

#include "effect/extremes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace mote {
namespace {

bool steers(const ModuleType& type) {
    constexpr std::array<std::string_view, 6> ids{
        "arrive", "attractor", "blast", "field_force", "line_attractor", "speed_over_life"};
    return type.stage == Stage::Spawn || type.stage == Stage::Flow || type.stage == Stage::Sense ||
           type.stage == Stage::Constraint ||
           (type.stage == Stage::Renderer && type.drawing != Drawing::Light) || !type.built_in() ||
           std::ranges::count(ids, type.id) > 0;
}

} // namespace

Reading::Reading(const Effect& effect, const Emitter& read) : emitter(read), effect_(effect) {
    for_each_module(emitter, [&](const Module& module) { modules_.push_back(&module); });
    std::ranges::for_each(effect.modules,
                          [&](const Module& module) { modules_.push_back(&module); });
}

std::vector<const Module*> Reading::take_all(std::string_view type) {
    std::vector<const Module*> found;
    std::ranges::copy_if(modules_, std::back_inserter(found), [&](const Module* module) {
        return module->type == find_module_type(type);
    });
    std::ranges::for_each(found, [&](const Module* module) { take(*module); });
    return found;
}

void Reading::take(const Module& module, std::initializer_list<std::string_view> keys) {
    auto& taken = taken_[&module];
    std::ranges::for_each(keys, [&](std::string_view key) { taken.emplace(key); });
}

void Reading::approximate(const Module& module, const std::string& detail) {
    if (std::ranges::none_of(losses, [&](const Loss& loss) {
            return loss.module == module.type->id && loss.detail == detail;
        })) {
        losses.push_back({Loss::Kind::Approximated, emitter.name, module.type->id, detail});
    }
}

glm::dvec4 Reading::middle(const Module& module, std::string_view key, const Quantity& quantity) {
    take(module, {key});
    Quantity draw = quantity;
    draw.curve = {};
    const Parameter& parameter = module.type->parameters[module.type->index_of(key)];
    if (quantity.is_expression() && !effect_.parameters.contains(quantity.expression)) {
        approximate(module, fmt::format("{} is an expression, and becomes one value", key));
        if (const Range ends = extremes_of(module, key, effect_.parameters);
            parameter.components() == 1 && std::isfinite(ends.max - ends.min) &&
            ends.max < parameter.range.max) {
            return glm::dvec4{std::midpoint(ends.min, ends.max)};
        }
    }
    return typical(draw, parameter, effect_.parameters);
}

glm::dvec4 Reading::at(const Module& module, std::string_view key, double phase) {
    const auto& quantity = std::get<Quantity>(module[key]);
    if (quantity.distribution == Distribution::Uniform ||
        quantity.distribution == Distribution::Normal || quantity.over_schedule) {
        approximate(module, fmt::format("{} is the same for every particle", key));
    }
    glm::dvec4 factor = quantity.curve.at(quantity.over_schedule ? 0.5 : phase);
    factor.a = quantity.curve.scalar ? 1 : factor.a;
    return middle(module, key, quantity) * factor;
}

glm::dvec4 Reading::vector(const Module& module, std::string_view key) {
    const auto& quantity = std::get<Quantity>(module[key]);
    if (quantity.has_curve() || quantity.distribution == Distribution::Uniform ||
        quantity.distribution == Distribution::Normal) {
        approximate(module, fmt::format("{} varies, and becomes its mean", key));
    }
    const std::vector<glm::dvec4> samples = quantity.curve.samples();
    return middle(module, key, quantity) *
           std::accumulate(samples.begin(), samples.end(), glm::dvec4{0}) /
           static_cast<double>(samples.size());
}

Range Reading::range(const Module& module, std::string_view key) {
    const auto& quantity = std::get<Quantity>(module[key]);
    if (quantity.distribution == Distribution::Uniform && !quantity.has_curve()) {
        take(module, {key});
        return {quantity.first.x, quantity.second.x};
    }
    const double mean = number(module, key);
    return {mean, mean};
}

const std::string& Reading::text(const Module& module, std::string_view key) {
    take(module, {key});
    return std::get<std::string>(module[key]);
}

bool Reading::flag(const Module& module, std::string_view key) {
    take(module, {key});
    return std::get<bool>(module[key]);
}

std::vector<std::string> Reading::finish() {
    std::vector<std::string> essential;
    for (const Module* module : modules_) {
        const ModuleType& type = *module->type;
        const auto taken = taken_.find(module);
        if (taken == taken_.end()) {
            if (type.id == "point") {
                continue;
            }
            losses.push_back({Loss::Kind::Dropped, emitter.name, type.id,
                              type.stage == Stage::Renderer ? "the engine cannot draw it that way"
                                                            : "the engine has nothing like it"});
            if (steers(type)) {
                essential.push_back(type.id);
            }
            continue;
        }
        std::vector<std::string> left;
        for (const Parameter& parameter : type.parameters) {
            if (module->sets(parameter.name) &&
                parameter.matters(type.parameters, module->values) &&
                !taken->second.contains(parameter.name)) {
                left.push_back(parameter.name);
            }
        }
        if (!left.empty()) {
            losses.push_back({Loss::Kind::Dropped, emitter.name, type.id,
                              fmt::format("its {}", fmt::join(left, ", "))});
        }
    }
    return essential;
}

} // namespace mote
