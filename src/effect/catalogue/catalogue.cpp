#include "core/embedded.hpp"
#include "effect/catalogue/module_header.hpp"

#include <algorithm>
#include <stdexcept>

namespace mote {
namespace {

template <class T>
std::vector<T> read_built_in(std::string_view folder, Result<T> (*parse)(std::string_view)) {
    std::vector<T> all;
    for (const EmbeddedFile& file : embedded_shaders()) {
        if (file.path.starts_with(folder)) {
            Result<T> one = parse(file.bytes);
            if (!one) {
                throw std::logic_error(to_string(in_file(std::string{file.path}, one.error())));
            }
            all.push_back(std::move(*one));
        }
    }
    return all;
}

} // namespace

std::span<const Group> module_groups() {
    static const std::vector<Group> groups = read_built_in("groups/", parse_group);
    return groups;
}

std::span<const ModuleTypePtr> module_catalogue() {
    static const std::vector<ModuleTypePtr> catalogue = [] {
        std::vector<ModuleTypePtr> types;
        for (ModuleType& type : read_built_in("modules/", parse_module_type)) {
            types.push_back(std::make_shared<const ModuleType>(std::move(type)));
        }
        std::ranges::stable_sort(types, {}, &ModuleType::stage);
        return types;
    }();
    return catalogue;
}

} // namespace mote
