#include "assets/import/field_file.hpp"

#include "core/files.hpp"
#include "core/names.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>

namespace mote {
namespace {

Result<std::size_t> count_cells(const glm::dvec3& size) {
    const double cells = size.x * size.y * size.z;
    if (glm::floor(size) != size || std::min({size.x, size.y, size.z}) < 1 ||
        cells > max_field_cells) {
        return fail(
            {.cause = fmt::format("the field's size is {} x {} x {}", size.x, size.y, size.z),
             .hint = fmt::format("It must be whole numbers from 1 up, and {} cells at most",
                                 max_field_cells)});
    }
    return static_cast<std::size_t>(cells);
}

/// Fills the field with `vector_at(x, y, z)`.
template <class VectorAt>
VectorField filled(VectorField field, const VectorAt& vector_at) {
    for (int z = 0; z < field.size.z; ++z) {
        for (int y = 0; y < field.size.y; ++y) {
            for (int x = 0; x < field.size.x; ++x) {
                field.vectors.push_back(vector_at(x, y, z));
            }
        }
    }
    return field;
}

Result<std::vector<float>> read_numbers(std::string_view text) {
    constexpr std::string_view separators = ", \t\r\n\f\v";
    std::vector<float> numbers;
    std::size_t at = text.find_first_not_of(separators);
    while (at < text.size()) {
        const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
        double number = 0;
        const auto read =
            std::from_chars(&text[at] + (text[at] == '+' ? 1 : 0), text.data() + end, number);
        if (read.ec != std::errc{} || read.ptr != text.data() + end || !(std::abs(number) < 1e30)) {
            return fail(
                {.location =
                     fmt::format("line {}", std::ranges::count(text.substr(0, at), '\n') + 1),
                 .cause = fmt::format("value {} is not a finite number", numbers.size() + 1),
                 .hint =
                     "An .fga vector field holds only numbers with commas between, as plain text"});
        }
        numbers.push_back(static_cast<float>(number));
        if (numbers.size() == 3 && !count_cells({numbers[0], numbers[1], numbers[2]})) {
            return fail(count_cells({numbers[0], numbers[1], numbers[2]}).error());
        }
        at = text.find_first_not_of(separators, end);
    }
    return numbers;
}

/// Unreal's Z is up, so Y and Z are swapped throughout.
Result<VectorField> read_fga(const std::vector<float>& numbers) {
    constexpr std::size_t header = 3;
    if (numbers.size() < 3 * header) {
        return fail(
            {.cause = "the field ends before its size and box do", .hint = "Export it again"});
    }
    const auto triple = [&](std::size_t n) {
        return glm::vec3{numbers[3 * n], numbers[3 * n + 2], numbers[3 * n + 1]};
    };
    return count_cells({numbers[0], numbers[1], numbers[2]})
        .and_then([&](std::size_t cells) -> Result<VectorField> {
            if (numbers.size() != 3 * (header + cells)) {
                return fail({.cause = fmt::format("its {} cells need {} numbers, and it has {}",
                                                  cells, 3 * cells, numbers.size() - 3 * header),
                             .hint = "Export it again, with a point in its decimals"});
            }
            const glm::ivec3 size{triple(0)};
            const Box box{triple(1) / 100.0F, triple(2) / 100.0F};
            if (!glm::all(glm::lessThan(box.min, box.max))) {
                return fail({.cause = "the field's box has no volume",
                             .hint = "Give its least corner first"});
            }
            return filled({size, box}, [&](int x, int y, int z) {
                const int cell = x + size.x * (z + size.z * y);
                return triple(header + static_cast<std::size_t>(cell));
            });
        });
}

/// Unity is left-handed, so X is mirrored.
Result<VectorField> read_vf(std::string_view bytes) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::size_t header = 10;
    if (bytes.starts_with("VF_F")) {
        return fail({.cause = "this field holds one number a cell, not a vector",
                     .hint = "Export it as a vector field"});
    }
    if (!bytes.starts_with("VF_V") || bytes.size() < header) {
        return fail({.cause = "this is not a .vf vector field", .hint = "Export it again"});
    }
    std::array<std::uint16_t, 3> sides{};
    std::memcpy(sides.data(), &bytes[4], sizeof sides);
    const glm::ivec3 size{sides[0], sides[1], sides[2]};
    return count_cells(size).and_then([&](std::size_t cells) -> Result<VectorField> {
        if (const std::size_t length = header + cells * sizeof(glm::vec3); bytes.size() != length) {
            return fail({.cause = fmt::format("its {} cells need {} bytes, and it has {}", cells,
                                              length, bytes.size()),
                         .hint = "Export it again"});
        }
        std::vector<float> numbers(3 * cells);
        std::memcpy(numbers.data(), &bytes[header], bytes.size() - header);
        const auto bad =
            std::ranges::find_if(numbers, [](float number) { return !std::isfinite(number); });
        if (bad != numbers.end()) {
            return fail({.location = fmt::format("cell {}", (bad - numbers.begin()) / 3),
                         .cause = "the vector is not finite",
                         .hint = "Mend the field, and export it again"});
        }
        return filled({size, {glm::vec3{-0.5}, glm::vec3{0.5}}}, [&](int x, int y, int z) {
            const int first = 3 * (size.x - 1 - x + size.x * (y + size.y * z));
            const float* vector = &numbers[static_cast<std::size_t>(first)];
            return glm::vec3{-vector[0], vector[1], vector[2]};
        });
    });
}

} // namespace

Result<VectorField> decode_field(std::string_view bytes, std::string_view extension) {
    if (std::ranges::count(field_extensions, extension) == 0) {
        return fail({.cause = "this is not a kind of field that Mote reads",
                     .hint = "Use an .fga or .vf file"});
    }
    return extension == ".vf" ? read_vf(bytes)
                              : decode_text(bytes).and_then(read_numbers).and_then(read_fga);
}

Result<VectorField> load_field(const std::filesystem::path& path) {
    constexpr std::size_t max_bytes = 1U << 30U;
    return read_file(path, max_bytes)
        .and_then([&](const std::string& bytes) {
            return decode_field(bytes, lower_case(to_utf8(path.extension())));
        })
        .map_error([&](const Diagnostics& errors) { return in_file(to_utf8(path), errors); });
}

} // namespace mote
