#include "compiler/driver_log.hpp"

#include "compiler/declaration_code.hpp"
#include "core/shader_source.hpp"

#include <fmt/core.h>

#include <charconv>

namespace mote {

Diagnostics faults_in_module_files(std::string_view log, const Effect& effect) {
    constexpr std::string_view digits = "0123456789";
    Diagnostics faults;
    while (!log.empty()) {
        const std::string_view line = take_line(log);
        for (std::size_t at = line.find_first_of(digits); at < line.size();
             at = line.find_first_of(digits, at)) {
            std::size_t number = 0;
            std::from_chars(&line[at], line.data() + line.size(), number);
            at = line.find_first_not_of(digits, at);
            if (const std::size_t file = number / module_line_stride - 1;
                file < effect.module_files.size()) {
                const std::size_t words =
                    std::min(line.find_first_not_of("0123456789(): ", at), line.size());
                faults.push_back({.file = effect.module_files[file]->file,
                                  .place = fmt::format("line {}", number % module_line_stride),
                                  .cause = std::string{line.substr(words)}});
                break;
            }
        }
    }
    return faults;
}

} // namespace mote
