#include "compiler/glsl.hpp"

#include "compiler/constants.hpp"
#include "compiler/declaration_code.hpp"
#include "core/embedded.hpp"
#include "effect/limits.hpp"
#include "effect/value.hpp"

#include <fmt/core.h>

#include <set>
#include <stdexcept>

namespace mote {
namespace {

const std::string& constants() {
    static const std::string text = fmt::format(
        "#define PAGE_SIZE {}u\n#define GROUP_SIZE {}u\n#define WINDOW_PAGES {}u\n"
        "#define MAX_SPAWNERS {}\n#define CURVE_SAMPLES {}\n#define NORMAL_CUTOFF {:.1f}\n"
        "#define MAX_NAMED_PARAMETERS {}\n#define TRIGGER_PLACES {}u\n"
        "#define SORT_TILE {}u\n#define SORT_DIGIT_BITS {}u\n#define MAX_LAMPS {}\n"
        "#define SURVEY_SAMPLES {}u\n#define LETTERS_A_STEP {}u\n#define SLICE_WORDS {}u\n"
        "#define MOST_IN_A_ROW {}u\n#define MOST_CONTACTS {}u\n#define SOLVER_PLANES {}u\n"
        "#define THICKNESS_TILE {}u\n",
        page_size, group_size, window_pages, limits::spawners, curve_samples, normal_cutoff,
        limits::named_parameters, limits::trigger_places, sort_tile, sort_digit_bits, most_lamps,
        survey_samples, letters_a_step, slice_words, most_in_a_row, most_contacts, solver_planes,
        thickness_tile);
    return text;
}

/// The files under shaders/groups, with their headers turned into GLSL.
const Chunks& groups() {
    static const Chunks all = [] {
        Chunks code;
        for (const Group& group : module_groups()) {
            code[fmt::format("groups/{}.glsl", group.id)] = declaration_code(group);
        }
        return code;
    }();
    return all;
}

class Assembler {
public:
    explicit Assembler(const Chunks& chunks) : chunks_(chunks) {}

    void include(std::string_view path, std::string& out) {
        if (!included_.emplace(path).second) {
            return;
        }
        for (std::string_view rest = text_of(path); !rest.empty();) {
            const std::string_view line = take_line(rest);
            if (const auto other = included_path(line)) {
                include(*other, out);
            } else {
                out.append(line).push_back('\n');
            }
        }
    }

private:
    [[nodiscard]] std::string_view text_of(std::string_view path) const {
        constexpr std::string_view generated = "generated/";
        if (path == "generated/constants") {
            return constants();
        }
        if (const auto group = groups().find(path); group != groups().end()) {
            return group->second;
        }
        if (path.starts_with(generated)) {
            if (const auto chunk = chunks_.find(path.substr(generated.size()));
                chunk != chunks_.end()) {
                return chunk->second;
            }
        } else if (const auto file = find_embedded(embedded_shaders(), path)) {
            return *file;
        }
        throw std::logic_error(fmt::format("no shader file is called {}", path));
    }

    const Chunks& chunks_;
    std::set<std::string, std::less<>> included_;
};

} // namespace

ProgramSource assemble(std::initializer_list<std::string_view> passes, const Chunks& chunks,
                       std::string_view flags) {
    ProgramSource program;
    for (const std::string_view pass : passes) {
        std::string text = "#version 450 core\n";
        for (std::string_view rest = flags; !rest.empty();) {
            const std::string_view flag = rest.substr(0, rest.find(' '));
            text += flag.empty() ? "" : fmt::format("#define {}\n", flag);
            rest.remove_prefix(std::min(flag.size() + 1, rest.size()));
        }
        Assembler{chunks}.include(fmt::format("passes/{}", pass), text);
        program.push_back({std::string{pass}, std::move(text)});
    }
    return program;
}

} // namespace mote
