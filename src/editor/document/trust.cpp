#include "editor/document/trust.hpp"

#include "core/files.hpp"
#include "core/hash.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote::editor {

TrustedModules TrustedModules::of_user() {
    return TrustedModules{settings_folder() / "trusted_modules"};
}

std::filesystem::path TrustedModules::copy_of(const ModuleType& type) const {
    return folder_ / fmt::format("{:08x}.glsl", hash_text(type.source));
}

bool TrustedModules::covers(const Effect& effect) const {
    return std::ranges::all_of(effect.module_files, [&](const ModuleTypePtr& type) {
        return read_file(copy_of(*type), limits::module_bytes) == type->source;
    });
}

void TrustedModules::add(const Effect& effect) const {
    for (const ModuleTypePtr& type : effect.module_files) {
        std::error_code ignored;
        std::filesystem::create_directories(folder_, ignored);
        static_cast<void>(write_file_atomically(copy_of(*type), type->source));
    }
}

} // namespace mote::editor
