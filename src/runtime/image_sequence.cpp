#include "runtime/image_sequence.hpp"

#include "runtime/image_file.hpp"

#include <fmt/core.h>

#include <charconv>
#include <set>

namespace mote {
namespace {

namespace fs = std::filesystem;
using Numbered = std::set<std::pair<std::uint64_t, fs::path>>;

Numbered files_like(const fs::path& pattern) {
    const std::string name = pattern.filename().string();
    const std::size_t start = name.find('#');
    const std::string after =
        name.substr(std::min(name.find_first_not_of('#', start), name.size()));
    Numbered files;
    std::error_code error;
    for (fs::directory_iterator entry{pattern.has_parent_path() ? pattern.parent_path() : ".",
                                      error};
         !error && entry != fs::directory_iterator{}; entry.increment(error)) {
        const std::string other = entry->path().filename().string();
        std::uint64_t number = 0;
        if (other.starts_with(name.substr(0, start))) {
            const auto read =
                std::from_chars(other.data() + start, other.data() + other.size(), number);
            if (read.ec == std::errc{} && read.ptr == after) {
                files.emplace(number, entry->path());
            }
        }
    }
    return files;
}

} // namespace

Result<Frames> load_frames(const fs::path& path, Alpha alpha) {
    std::error_code ignored;
    const bool sequence =
        path.filename().string().find('#') != std::string::npos && !fs::exists(path, ignored);
    const Numbered files = sequence ? files_like(path) : Numbered{{0, path}};
    if (files.empty()) {
        return fail({.file = path.string(),
                     .cause = "no file has a number in place of the #",
                     .remedy = "Check the path"});
    }
    Frames frames;
    for (const auto& [number, file] : files) {
        auto image = load_image(file, alpha);
        if (!image) {
            return fail(image.error());
        }
        if (!frames.empty() && image->size != frames.front().size) {
            return fail({.file = file.string(),
                         .cause = fmt::format("it is {}x{}, and the first of its sequence is {}x{}",
                                              image->size.x, image->size.y, frames.front().size.x,
                                              frames.front().size.y),
                         .remedy = "Make them all one size"});
        }
        if (image->pixels.size() * files.size() >
            std::size_t{longest_image_side} * longest_image_side) {
            return fail({.file = path.string(),
                         .cause = fmt::format("its {} pictures hold more pixels than one of {}x{}",
                                              files.size(), longest_image_side, longest_image_side),
                         .remedy = "Use fewer or smaller ones"});
        }
        frames.push_back(std::move(*image));
    }
    return frames;
}

} // namespace mote
