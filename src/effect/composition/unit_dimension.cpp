#include "effect/composition/unit_dimension.hpp"

#include <algorithm>
#include <map>

namespace mote {
namespace {

/// Reads symbols that are joined by "·", each of which may be squared or cubed.
Dimension dimension_of_product(std::string_view product) {
    static const std::map<std::string_view, Dimension> symbols{
        {"m", {1, 0}}, {"s", {0, 1}}, {"Hz", {0, -1}}, {"N", {1, -2}}};
    constexpr std::string_view dot = "·";
    Dimension total;
    while (!product.empty()) {
        std::string_view symbol = product.substr(0, product.find(dot));
        product.remove_prefix(std::min(symbol.size() + dot.size(), product.size()));
        const double power = symbol.ends_with("³") ? 3 : symbol.ends_with("²") ? 2 : 1;
        symbol.remove_suffix(power > 1 ? std::string_view{"²"}.size() : 0);
        if (const auto found = symbols.find(symbol); found != symbols.end()) {
            total.length += power * found->second.length;
            total.time += power * found->second.time;
        }
    }
    return total;
}

} // namespace

Dimension dimension_of(std::string_view unit) {
    const std::size_t slash = std::min(unit.find('/'), unit.size());
    const Dimension above = dimension_of_product(unit.substr(0, slash));
    const Dimension below = dimension_of_product(unit.substr(std::min(slash + 1, unit.size())));
    return {above.length - below.length, above.time - below.time};
}

} // namespace mote
