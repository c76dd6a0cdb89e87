#include "compiler/stage_code.hpp"

#include "core/hash.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace mote {
namespace {

std::string upper_case(std::string_view name) {
    std::string upper{name};
    for (char& letter : upper) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return upper;
}

std::string_view glsl_type(const Parameter& parameter) {
    if (parameter.type == ValueType::Choice) {
        return "int";
    }
    constexpr std::array by_components{"bool", "float", "vec2", "vec3", "vec4"};
    return by_components.at(static_cast<std::size_t>(parameter.components()));
}

std::string option_name(const ModuleType& type, const Parameter& parameter,
                        std::string_view option) {
    return upper_case(fmt::format("{}_{}_{}", type.id, parameter.name, option));
}

std::string type_code(const ModuleType& type) {
    std::string options;
    std::string members;
    for (const Parameter& parameter : type.parameters) {
        members += fmt::format(" {} {};", glsl_type(parameter), parameter.name);
        for (int index = 0; const std::string& option : parameter.options) {
            options +=
                fmt::format("const int {} = {};\n", option_name(type, parameter, option), index++);
        }
    }
    // The header is left out, because not every driver takes UTF-8 in a comment.
    const std::string_view body = type.source.substr(type.source.find("*/") + 2);
    return fmt::format("{0}struct Parameters_{1} {{ Random random;{2} }};\n"
                       "#define Parameters Parameters_{1}{3}\n#undef Parameters\n",
                       options, type.id, members, body);
}

std::string quantity_code(const Quantity& quantity, const Parameter& parameter, int salt_slot,
                          ParameterBlock& block) {
    const bool whole = parameter.type == ValueType::Integer;
    const bool uniform = quantity.distribution == Distribution::Uniform;
    // Whole numbers are rounded, so the ends of a range need half a unit more for a fair share.
    const double margin = whole && uniform ? 0.4999 : 0;
    const int slot = block.add(quantity.first - margin);

    std::string code = fmt::format("constant_value({})", slot);
    if (quantity.distribution != Distribution::Constant) {
        block.add(quantity.second + margin);
        // Keyed by name, so that a module can gain parameters without reshuffling the others.
        code = fmt::format("{}_value({}, random4(random_for(draw.{}, draw, {}), {}u))",
                           uniform ? "uniform" : "normal", slot,
                           parameter.redrawn ? "redrawn_birth" : "birth", salt_slot,
                           hash_text(parameter.name));
    }
    if (quantity.has_curve()) {
        code += fmt::format(" * curve_value({}, draw.phase)",
                            block.add_curve(quantity.curve, parameter));
    }
    if (quantity.varies()) {
        code = fmt::format("clamp({}({}), {:e}, {:e})", whole ? "round" : "", code,
                           parameter.range.min, parameter.range.max);
    }
    return fmt::format("{}({})", glsl_type(parameter), code);
}

/// Numbers come from the block. Switches and choices are written in, so that the driver drops the
/// code that they turn off.
std::string values_code(const ModuleUse& use, std::string_view function, ParameterBlock& block) {
    const Module& module = *use.module;
    const ModuleType& type = *module.type;
    const int salt_slot =
        block.add_salt(hash_text(module.id, hash_text(use.shared ? "effect" : "")));

    std::vector<std::string> members{fmt::format("random_for(draw.birth, draw, {})", salt_slot)};
    for (const Parameter& parameter : type.parameters) {
        const Value& value = module[parameter.name];
        if (const auto* quantity = std::get_if<Quantity>(&value)) {
            members.push_back(quantity_code(*quantity, parameter, salt_slot, block));
        } else if (parameter.type == ValueType::Choice) {
            const auto option = std::ranges::find(parameter.options, std::get<std::string>(value));
            members.push_back(std::to_string(option - parameter.options.begin()));
        } else {
            members.emplace_back(value == Value{} || value == Value{false} ? "false" : "true");
        }
    }
    return fmt::format("Parameters_{0} {1}(Draw draw) {{\n    return Parameters_{0}({2});\n}}\n",
                       type.id, function, fmt::join(members, ",\n        "));
}

} // namespace

std::string stage_code(Stage stage, std::span<const ModuleUse> uses, ParameterBlock& block) {
    std::string text;
    std::string runs;
    std::set<const ModuleType*> declared;
    int count = 0;
    for (const ModuleUse& use : uses) {
        const ModuleType* type = use.module->type;
        if (type->stage != stage) {
            continue;
        }
        if (declared.insert(type).second) {
            text += type_code(*type);
        }
        const std::string function = fmt::format("{}_values_{}", name_of(stage), count);
        text += values_code(use, function, block);
        runs += fmt::format(" RUN({}, {})", function, count++);
    }
    return text + fmt::format("#define {0}_COUNT {1}\n#define FOR_EACH_{0}(RUN){2}\n",
                              upper_case(name_of(stage)), count, runs);
}

} // namespace mote
