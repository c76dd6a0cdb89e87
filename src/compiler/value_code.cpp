#include "compiler/value_code.hpp"

#include "compiler/expression_code.hpp"
#include "core/hash.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote {
namespace {

template <class T>
std::uint32_t index_in(const std::vector<T>& list, const T& item) {
    return static_cast<std::uint32_t>(std::ranges::find(list, item) - list.begin());
}

} // namespace

std::string_view glsl_type(const Parameter& parameter) {
    switch (parameter.type) {
    case ValueType::Choice: return "int";
    case ValueType::Text: return "Trigger";
    case ValueType::Path: return "Path";
    case ValueType::Emitter: return "bool";
    case ValueType::Bone: return "BoneMotion";
    case ValueType::Asset: return parameter.use == AssetUse::Texture ? "bool" : "Table";
    default: return glsl_type(parameter.components());
    }
}

std::uint32_t module_salt(const Module& module, bool is_shared) {
    return hash_text(module.id, hash_text(is_shared ? "effect" : ""));
}

std::string ValueCode::random(bool resampled) const {
    return fmt::format("random_for(context.{}, context, {})",
                       resampled ? "resample_index" : "birth", salt_slot_);
}

std::string ValueCode::of(const Value& value, const Parameter& parameter) {
    if (const auto* quantity = std::get_if<Quantity>(&value)) {
        return of(*quantity, parameter);
    }
    if (const auto* path = std::get_if<Path>(&value)) {
        return fmt::format("Path({})", block_.add_path(*path));
    }
    if (const auto* name = std::get_if<std::string>(&value)) {
        return named(*name, parameter);
    }
    return std::get<bool>(value) ? "true" : "false";
}

std::string ValueCode::named(const std::string& name, const Parameter& parameter) {
    if (parameter.type == ValueType::Choice) {
        return std::to_string(index_in(parameter.options, name));
    }
    if (parameter.type == ValueType::Text) {
        return fmt::format("Trigger(int(emitter.values[{}].x))",
                           block_.add_word(index_in(names_.triggers, name)));
    }
    if (parameter.type == ValueType::Bone) {
        return fmt::format("bone_at(emitter.values[{}].x, context)",
                           block_.add_word(index_in(names_.bones, name)));
    }
    return parameter.use == AssetUse::Texture ? "true" : table(name, parameter.use);
}

std::string ValueCode::of(const CharacterSettings& character) {
    const std::string mesh = table(character.mesh, AssetUse::Character);
    const std::string texture = character.dissolve_texture
                                    ? table(*character.dissolve_texture, AssetUse::HeightField)
                                    : "NO_TABLE";
    const int pattern = block_.add({character.dissolve_direction, character.dissolve_noise});
    block_.add(glm::dvec4{character.scale / character.dissolve_noise_size});
    return fmt::format("character_at(context, {}, DissolvePattern(constant_value({}).xyz, "
                       "constant_value({}).w, constant_value({}).x, {}))",
                       mesh, pattern, pattern, pattern + 1, texture);
}

std::string ValueCode::table(const std::string& name, AssetUse asset_use) {
    const TableUse use{name, asset_use, fracture_settings};
    const std::uint32_t index = index_in(names_.tables, use);
    if (index == names_.tables.size()) {
        names_.tables.push_back(use);
    }
    return fmt::format("table_at_index(emitter.values[{}].x)", block_.add_word(index));
}

std::string ValueCode::sample_of(const Quantity& quantity, const Parameter& parameter) {
    // The key is the name's hash, so that adding a parameter does not change the others' random
    // values.
    const std::uint32_t key = hash_text(parameter.name);
    if (quantity.is_expression()) {
        const expression::Node tree =
            expression::parse(quantity.expression, parameter, names_.parameters).value();
        ExpressionCode code{block_, random(parameter.resampled), key};
        // Multiplied by a curve, values that are a period apart are no longer equivalent.
        return parameter.period > 0 && !quantity.has_curve()
                   ? fmt::format("within_periods({}, {:e})", code.double_of(tree), parameter.period)
                   : padded(code.of(tree), tree.width);
    }
    if (quantity.has_keyframes()) {
        return fmt::format("keyframe_value({}, schedule_steps_at(context))",
                           block_.add_keyframes(quantity.keyframes, parameter));
    }
    const bool uniform = quantity.distribution == Distribution::Uniform;
    // Integers are rounded, so each end of the range needs half a unit more to be equally likely.
    const double margin = parameter.type == ValueType::Integer && uniform ? 0.4999 : 0;
    const int slot = block_.add(quantity.base - margin);
    if (quantity.distribution == Distribution::Constant) {
        return fmt::format("constant_value({})", slot);
    }
    block_.add(quantity.max_or_deviation + margin);
    return fmt::format("{}_value({}, random4({}, {}u))", uniform ? "uniform" : "normal", slot,
                       random(parameter.resampled), key);
}

std::string ValueCode::curve_of(const Quantity& quantity, const Parameter& parameter) {
    if (quantity.over_random()) {
        const bool picks_key = quantity.over == CurveInput::Palette;
        return fmt::format("{}({}, random4({}, {}u).x)",
                           picks_key ? "palette_value" : "keyframe_value",
                           block_.add_keys(quantity.curve, parameter), random(parameter.resampled),
                           hash_text("curve", hash_text(parameter.name)));
    }
    const char* phase = quantity.over_schedule() ? "context.schedule"
                        : parameter.over_speed   ? "speed_phase(context, self.slow, self.fast)"
                                                 : "context.phase";
    return quantity.over_schedule() || stage_ == Stage::Placement
               ? fmt::format("keyframe_value({}, {})", block_.add_keys(quantity.curve, parameter),
                             phase)
               : fmt::format("curve_value({}, {})", block_.add_samples(quantity.curve, parameter),
                             phase);
}

std::string ValueCode::of(const Quantity& quantity, const Parameter& parameter) {
    std::string code = sample_of(quantity, parameter);
    if (quantity.has_curve()) {
        code += " * " + curve_of(quantity, parameter);
    }
    if (quantity.varies()) {
        code = fmt::format("{}({}({}), {:e}, {:e})",
                           quantity.is_expression() ? "clamp_if_finite" : "clamp",
                           parameter.type == ValueType::Integer ? "floor" : "",
                           parameter.type == ValueType::Integer ? code + " + 0.5" : code,
                           parameter.range.min, parameter.range.max);
    }
    return fmt::format("{}({})", glsl_type(parameter), code);
}

} // namespace mote
