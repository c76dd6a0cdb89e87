#include "effect/expression/language.hpp"

#include "effect/model/limits.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace mote::expression {
namespace {

using Arguments = std::span<const Range>;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double pi = std::numbers::pi;
constexpr Range anything{-infinity, infinity};
constexpr Range positive{0, infinity};

Range range_of(std::initializer_list<double> values) {
    const bool undefined =
        std::ranges::any_of(values, [](double value) { return std::isnan(value); });
    return undefined ? anything : Range{std::min(values), std::max(values)};
}

double times(double a, double b) {
    return a == 0 || b == 0 ? 0 : a * b;
}

Range product(Range a, Range b) {
    return range_of(
        {times(a.min, b.min), times(a.min, b.max), times(a.max, b.min), times(a.max, b.max)});
}

Range magnitude(Range a) {
    return {a.contains(0) ? 0 : std::min(std::abs(a.min), std::abs(a.max)),
            std::max(-a.min, a.max)};
}

template <int Min, int Max>
Range within(Arguments /*unused*/) {
    return {Min, Max};
}

Range unbounded(Arguments /*unused*/) {
    return anything;
}

Range not_negative(Arguments /*unused*/) {
    return positive;
}

template <double (*Monotonic)(double)>
Range monotonic(Arguments a) {
    return range_of({Monotonic(a[0].min), Monotonic(a[0].max)});
}

/// Returns the union of the arguments' ranges.
Range any_of(Arguments a) {
    Range all = a.front();
    for (const Range& one : a) {
        all = {std::min(all.min, one.min), std::max(all.max, one.max)};
    }
    return all;
}

Range sum(Arguments a) {
    return range_of({a[0].min + a[1].min, a[0].max + a[1].max});
}

Range difference(Arguments a) {
    return range_of({a[0].min - a[1].max, a[0].max - a[1].min});
}

Range quotient(Arguments a) {
    return a[1].contains(0) ? anything : product(a[0], {1 / a[1].max, 1 / a[1].min});
}

Range power(Arguments a) {
    const Range base = magnitude(a[0]);
    const Range found = range_of({std::pow(base.min, a[1].min), std::pow(base.min, a[1].max),
                                  std::pow(base.max, a[1].min), std::pow(base.max, a[1].max)});
    return {a[0].min < 0 ? -found.max : found.min, found.max};
}

Range min_bounds(Arguments a) {
    return {std::min(a[0].min, a[1].min), std::min(a[0].max, a[1].max)};
}

Range max_bounds(Arguments a) {
    return {std::max(a[0].min, a[1].min), std::max(a[0].max, a[1].max)};
}

Range clamped(Arguments a) {
    return min_bounds(std::array{max_bounds(a), a[2]});
}

Range mixed(Arguments a) {
    if (a[2].min >= 0 && a[2].max <= 1) {
        return any_of(a.first(2));
    }
    return sum(std::array{a[0], product(difference(std::array{a[1], a[0]}), a[2])});
}

constexpr std::array all_variables = std::to_array<Variable>({
    {"time", 1, VariableScope::Effect, "(context.clock.x + context.clock.y)", positive,
     "Seconds since the effect began.", false, "s", TransformRole::Clock},
    {"schedule",
     1,
     VariableScope::Effect,
     "context.schedule",
     {0, 1},
     "How far the effect is through its duration, or the emitter's state through its section, from "
     "0 to 1, whatever an emitter's delay."},
    {"state_time", 1, VariableScope::Effect, "state_time_at(context)", positive,
     "Seconds since the emitter's state was entered or, if it has none, the current one.", true,
     "s"},
    {"state",
     1,
     VariableScope::Effect,
     "float(load_instance(context.instance).state)",
     {-1, limits::states - 1},
     "The number of the current state, from 0. Once the effect has stopped, it is -1.",
     true},
    {"pi", 1, VariableScope::Effect, "PI", {pi, pi}, "Half a turn, in radians."},
    {"id", 1, VariableScope::Effect, "float(context.birth)", positive,
     "The particle's birth number, from 0. In `spawn` and an emitter's transform: the parent's, or "
     "which run of the schedule this is."},
    {"position", 3, VariableScope::Spawned, "context.position", anything,
     "Where it is, in the effect's space. In a material, that is where the pixel is.", false, "m",
     TransformRole::Point},
    {"velocity", 3, VariableScope::Simulated, "context.particle.velocity", anything, "In m/s.",
     false, "m/s"},
    {"speed", 1, VariableScope::Live, "length(context.particle.velocity)", positive,
     "The length of the velocity, in m/s.", false, "m/s"},
    {"age", 1, VariableScope::Live, "context.particle.age", positive, "In seconds.", false, "s"},
    {"lifetime", 1, VariableScope::Live, "context.particle.lifetime", positive, "In seconds.",
     false, "s"},
    {"life",
     1,
     VariableScope::Live,
     "context.phase",
     {0, 1},
     "Its age as a fraction of its lifetime."},
    {"size", 1, VariableScope::Live, "context.particle.size", positive,
     "As it was born, or as earlier appearance modules have left it.", false, "m"},
    {"color", 4, VariableScope::Live, "context.particle.color", positive,
     "The colour at birth, or after earlier appearance modules."},
    {"mass", 1, VariableScope::Simulated, "context.particle.mass", positive, "In kg."},
    {"density", 1, VariableScope::Simulated, "context.particle.density", positive,
     "In kg/m³, as its `density` or `liquid` module has measured it.", true, "kg/m³"},
    {"uv", 2, VariableScope::Surface, "surface_point.uv", anything,
     "The surface's own texture coordinates, from the top left.", true},
    {"normal",
     3,
     VariableScope::Surface,
     "surface_point.normal",
     {-1, 1},
     "The unit normal of the side that is seen, in the effect's space.",
     true},
    {"view",
     3,
     VariableScope::Surface,
     "surface_point.view",
     {-1, 1},
     "The unit vector toward the camera, in the effect's space.",
     true},
    {"parent.position", 3, VariableScope::Parent, "context.particle.position", anything,
     "The parent particle's, at the moment of the birth.", false, "m", TransformRole::Point},
    {"parent.velocity", 3, VariableScope::Parent, "context.particle.velocity", anything, "In m/s.",
     false, "m/s"},
    {"parent.speed", 1, VariableScope::Parent, "length(context.particle.velocity)", positive,
     "The length of the velocity, in m/s.", false, "m/s"},
    {"parent.age", 1, VariableScope::Parent, "context.particle.age", positive, "In seconds.", false,
     "s"},
    {"parent.life",
     1,
     VariableScope::Parent,
     "(context.particle.age / context.particle.lifetime)",
     {0, 1},
     "Its age as a fraction of its lifetime."},
    {"parent.size", 1, VariableScope::Parent, "context.particle.size", positive, "As it is shown.",
     false, "m"},
    {"parent.color", 4, VariableScope::Parent, "context.particle.color", positive,
     "As it is shown."},
    {"parent.id", 1, VariableScope::Parent, "float(context.particle.birth)", positive,
     "Its birth number."},
    {"parent.density", 1, VariableScope::Parent, "context.particle.density", positive, "In kg/m³.",
     false, "kg/m³"},
});

constexpr std::array
    all_functions =
        std::
            to_array<Function>(
                {
                    {"+", "TTT", "($0 + $1)", sum, ""},
                    {"-", "TTT", "($0 - $1)", difference, ""},
                    {"-", "TT", "(-$0)",
                     [](Arguments a) {
                         return Range{-a[0].max, -a[0].min};
                     },
                     ""},
                    {"*", "TTT", "($0 * $1)", [](Arguments a) { return product(a[0], a[1]); }, ""},
                    {"/", "TTT", "quotient($0, $1)", quotient, ""},
                    {"%", "TTT", "wrap($0, $1)",
                     [](Arguments a) {
                         return range_of({0, a[1].min, a[1].max});
                     },
                     ""},
                    {"^", "TTT", "power($0, $1)", power, ""},
                    {"<", "11b", "($0 < $1)", within<0, 1>, ""},
                    {"<=", "11b", "($0 <= $1)", within<0, 1>, ""},
                    {">", "11b", "($0 > $1)", within<0, 1>, ""},
                    {">=", "11b", "($0 >= $1)", within<0, 1>, ""},
                    {"==", "TTb", "($0 == $1)", within<0, 1>, ""},
                    {"!=", "TTb", "($0 != $1)", within<0, 1>, ""},
                    {"&&", "bbb", "($0 && $1)", within<0, 1>, ""},
                    {"||", "bbb", "($0 || $1)", within<0, 1>, ""},
                    {"!", "bb", "(!$0)", within<0, 1>, ""},
                    {"?", "bTTT", "($0 ? $1 : $2)",
                     [](Arguments a) { return any_of(a.subspan(1)); }, ""},

                    {"vec2", "112", "vec2($0, $1)", any_of, "A vector of two numbers."},
                    {"vec3", "1113", "vec3($0, $1, $2)",
                     any_of, "A vector of three, also written [x, y, z]."},
                    {"vec4", "11114", "vec4($0, $1, $2, $3)",
                     any_of, "A colour, also written [r, g, b, a]."},
                    {"vec4", "314", "vec4($0, $1)", any_of, "A colour and its alpha."},
                    {"hsv", "1113", "from_hsv(vec3($0 / 360.0, $1, $2))", unbounded,
                     "Red, green and blue from a hue in degrees, a saturation and a brightness."},

                    {"sin", "TT", "sine($0)", within<-1, 1>, "Of radians."},
                    {"cos", "TT", "sine($0 + 0.5 * PI)", within<-1, 1>, "Of radians."},
                    {"tan", "TT", "tangent($0)", unbounded, "Of radians."},
                    {"asin", "TT", "asin($0)", within<-2, 2>, "In radians."},
                    {"acos", "TT", "acos($0)", within<0, 4>, "In radians."},
                    {"atan", "TTT", "angle_of($0, $1)", within<-4, 4>,
                     "The angle of the point (b, a), in radians."},
                    {"radians", "TT", "radians($0)",
                     [](Arguments a) { return product(a[0], {pi / 180, pi / 180}); },
                     "From degrees."},
                    {"degrees", "TT", "degrees($0)",
                     [](Arguments a) { return product(a[0], {180 / pi, 180 / pi}); },
                     "From radians."},

                    {"abs", "TT", "abs($0)", [](Arguments a) { return magnitude(a[0]); },
                     "Without its sign."},
                    {"sign", "TT", "sign($0)", within<-1, 1>, "-1, 0 or 1."},
                    {"floor", "TT", "floor($0)", monotonic<std::floor>, "Rounded down."},
                    {"ceil", "TT", "ceil($0)", monotonic<std::ceil>, "Rounded up."},
                    {"round", "TT", "floor($0 + 0.5)", monotonic<std::round>,
                     "To the nearest whole number."},
                    {"fract", "TT", "fract($0)", within<0, 1>, "a - floor(a)."},
                    {"sqrt", "TT", "sqrt($0)", monotonic<std::sqrt>, "The square root."},
                    {"exp", "TT", "exp($0)", monotonic<std::exp>, "e to the power a."},
                    {"log", "TT", "log($0)", monotonic<std::log>, "The natural logarithm."},
                    {"pow", "TTT", "power($0, $1)", power, "The same as a ^ b."},
                    {"min", "TTT", "min($0, $1)", min_bounds, "The smaller."},
                    {"max", "TTT", "max($0, $1)", max_bounds, "The larger."},
                    {"clamp", "TTTT", "min(max($0, $1), $2)", clamped, "a, held between b and c."},
                    {"mix", "TTTT", "mix($0, $1, $2)", mixed,
                     "a where c is 0, and b where it is 1."},
                    {"step", "TTT", "step($0, $1)", within<0, 1>,
                     "1 where b has reached a, and otherwise 0."},
                    {"smoothstep", "TTTT", "ease($0, $1, $2)", within<0, 1>,
                     "Eases from 0 to 1 as c goes from a to b."},

                    {"length", "T1", "length($0)", not_negative, "A vector's length."},
                    {"distance", "TT1", "distance($0, $1)", not_negative, "Between two points."},
                    {"dot", "TT1", "dot($0, $1)", unbounded, "The dot product."},
                    {"cross", "333", "cross($0, $1)", unbounded, "The cross product."},
                    {"rotate", "333", "rotate_by_quat(rotation_from_euler($1), $0)",
                     [](Arguments a) {
                         const double length = std::sqrt(3.0) * magnitude(a[0]).max;
                         return Range{-length, length};
                     },
                     "The vector a, rotated by the degrees b about X, then Y, then Z."},
                    {"normalize", "33", "normalize_or_up($0)", within<-1, 1>,
                     "With length 1. A vector of no length gives +Y."},

                    {"random", "1", "random4($r, 0u).x", within<0, 1>,
                     "From 0 to 1, sampled once for each particle."},
                    {"random", "TTT", "random_between($r, $0, $1)", any_of,
                     "From a to b, sampled once for each particle."},
                    {"flicker", "1",
                     "random4($r, floatBitsToUint(context.clock.y) + uint(context.clock.x) * "
                     "2654435769u).x",
                     within<0, 1>, "From 0 to 1, sampled again at every moment."},
                    {"noise", "11", "smooth_noise(vec3($0, 0.37, 0.71), context.seed)",
                     within<-1, 1>,
                     "Wanders smoothly between -1 and 1, turning about once for each unit."},
                    {"noise", "31", "smooth_noise($0, context.seed)", within<-1, 1>,
                     "The same over space."},
                    {"curl", "313", "curl_noise($0, $1, context.seed)", unbounded,
                     "A swirling vector of length about 1 at the place a, which changes as b "
                     "grows."},

                    {"main_texture", "24", "main_texture($0)", not_negative,
                     "In a material: the main texture's four channels, at the coordinates a.",
                     true},
                    {"mask_texture", "24", "mask_texture($0)", not_negative,
                     "The same for the mask.", true},
                    {"noise_texture", "24", "noise_texture($0)", not_negative,
                     "The same for the noise texture.", true},
                });

} // namespace

bool Variable::is_available_in(EvaluationContext evaluation_context) const {
    switch (scope) {
    case VariableScope::Effect: return true;
    case VariableScope::Parent: return evaluation_context < EvaluationContext::Update;
    case VariableScope::Spawned: return evaluation_context != EvaluationContext::Emitter;
    case VariableScope::Live: return evaluation_context >= EvaluationContext::Update;
    case VariableScope::Simulated: return evaluation_context == EvaluationContext::Update;
    case VariableScope::Surface: break;
    }
    return evaluation_context == EvaluationContext::Pixel;
}

std::span<const Variable> variables() {
    return all_variables;
}

std::span<const Function> functions() {
    return all_functions;
}

bool is_reserved(std::string_view name) {
    return name == "parent" || std::ranges::any_of(all_variables, [&](const Variable& variable) {
               return variable.name == name && !variable.can_be_shadowed;
           });
}

} // namespace mote::expression
