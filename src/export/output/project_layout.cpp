#include "export/output/project_layout.hpp"

#include "core/paths.hpp"
#include "core/text.hpp"
#include "effect/io/effect_file.hpp"

#include <fmt/format.h>

namespace mote {

namespace fs = std::filesystem;

std::vector<Result<fs::path>> output_folders(const std::vector<fs::path>& files,
                                             const fs::path& project, const fs::path& output) {
    std::vector<Result<fs::path>> folders;
    std::vector<std::string> names;
    for (const fs::path& file : files) {
        fs::path name = file.lexically_relative(project);
        name = name.filename() == bundle_definition ? name.parent_path() : name.replace_extension();
        folders.emplace_back(output / name);
        names.push_back(to_utf8(name));
    }
    const auto refuse = [&](std::size_t one, std::size_t other) {
        folders[one] = fail(
            {.file = to_utf8(files[one]),
             .cause = fmt::format("it and {} would both be exported to {}", to_utf8(files[other]),
                                  to_utf8(output / to_path(names[one]))),
             .hint = "Rename one of them"});
    };
    for (std::size_t first = 0; first < files.size(); ++first) {
        for (std::size_t second = first + 1; second < files.size(); ++second) {
            if (equals_ignoring_case(names[first], names[second])) {
                refuse(first, second);
                refuse(second, first);
            }
        }
    }
    return folders;
}

} // namespace mote
