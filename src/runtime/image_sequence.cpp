#include "runtime/image_sequence.hpp"

#include "runtime/image_file.hpp"

#include <fmt/core.h>

namespace mote {

Result<Frames> load_frames(const FileSource& source, const std::string& name, Alpha alpha) {
    const std::filesystem::path path = source.path_of(name);
    const std::vector<std::string> files = source.sequence(name);
    if (const auto found = source.find(name); files.empty() && !found) {
        return fail(found.error());
    }
    if (files.empty()) {
        return fail({.file = path.string(),
                     .cause = "no file has a number in place of the #",
                     .remedy = "Check the path"});
    }
    Frames frames;
    for (const std::string& file : files) {
        auto image = source.read(file, most_image_bytes).and_then([&](const std::string& bytes) {
            return decode_image(bytes, alpha);
        });
        if (!image) {
            return fail(in_file(source.path_of(file).string(), image.error()));
        }
        if (!frames.empty() && image->size != frames.front().size) {
            return fail({.file = source.path_of(file).string(),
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
