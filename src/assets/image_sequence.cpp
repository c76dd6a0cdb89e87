#include "assets/image_sequence.hpp"

#include "assets/image_file.hpp"
#include "core/paths.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote {

Result<Frames> load_frames(const FileSource& source, const std::string& name,
                           const ImageDecoder& decode) {
    const std::filesystem::path path = source.path_of(name);
    const std::vector<std::string> files = source.sequence(name);
    if (const auto found = source.find(name); files.empty() && !found) {
        return fail(found.error());
    }
    if (files.empty()) {
        return fail({.file = to_utf8(path),
                     .cause = "no file has a number in place of the #",
                     .hint = "Check the path"});
    }
    Frames frames;
    for (const std::string& file : files) {
        auto image = source.read(file, max_image_bytes).and_then(decode);
        if (!image) {
            return fail(in_file(to_utf8(source.path_of(file)), image.error()));
        }
        if (!frames.empty() && image->size != frames.front().size) {
            return fail({.file = to_utf8(source.path_of(file)),
                         .cause = fmt::format("it is {}x{}, and the first of its sequence is {}x{}",
                                              image->size.x, image->size.y, frames.front().size.x,
                                              frames.front().size.y),
                         .hint = "Make them all one size"});
        }
        if (image->index_of({0, image->size.y}) * files.size() >
            std::size_t{max_image_side} * max_image_side) {
            return fail({.file = to_utf8(path),
                         .cause = fmt::format("its {} pictures hold more pixels than one of {}x{}",
                                              files.size(), max_image_side, max_image_side),
                         .hint = "Use fewer or smaller ones"});
        }
        frames.push_back(std::move(*image));
    }
    if (!is_block_compressed(frames) &&
        std::ranges::any_of(frames, [](const Image& frame) { return frame.pixels.empty(); })) {
        return fail({.file = to_utf8(path),
                     .cause = "its pictures differ in their compression",
                     .hint = "Export the bundle again"});
    }
    return frames;
}

} // namespace mote
