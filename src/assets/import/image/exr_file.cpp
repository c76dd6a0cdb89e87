#include "assets/import/binary.hpp"
#include "assets/import/image/formats.hpp"

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfVersion.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <span>

namespace mote {
namespace {

class ExrBytes final : public Imf::IStream {
public:
    explicit ExrBytes(std::string_view bytes) : IStream("picture"), bytes_(bytes) {}

    bool read(char* into, int count) override {
        const auto wanted = static_cast<std::size_t>(count);
        if (at_ > bytes_.size() || wanted > bytes_.size() - at_) {
            throw Iex::InputExc{"The file ends early."};
        }
        at_ += bytes_.copy(into, wanted, at_);
        return at_ < bytes_.size();
    }
    std::uint64_t tellg() override { return at_; }
    void seekg(std::uint64_t position) override { at_ = position; }

private:
    std::string_view bytes_;
    std::size_t at_ = 0;
};

constexpr std::size_t exr_preamble = 8; ///< The magic number and the version.

/// OpenEXR allocates as much memory as an attribute claims before it reads the attribute.
bool attributes_fit(std::string_view bytes) {
    std::size_t at = exr_preamble;
    while (at < bytes.size() && bytes[at] != '\0') {
        for (int text = 0; text < 2; ++text) { // Skip the attribute's name and type.
            at = std::min(bytes.find('\0', at), bytes.size()) + 1;
        }
        at += sizeof(std::uint32_t) + binary_at<std::uint32_t>(bytes, at);
    }
    return at < bytes.size();
}

Result<> check_exr_header(const Imf::Header& header) {
    for (const Imath::Box2i& window : {header.displayWindow(), header.dataWindow()}) {
        if (auto fits = check_image_size(std::int64_t{window.max.x} - window.min.x + 1,
                                         std::int64_t{window.max.y} - window.min.y + 1);
            !fits) {
            return fits;
        }
    }
    return header.hasTileDescription()
               ? check_image_size(header.tileDescription().xSize, header.tileDescription().ySize)
               : Result<>{};
}

/// The names of the red, green, blue and alpha channels, each empty if missing. Grey uses only the
/// first.
struct ExrChannels {
    std::array<std::string, 4> names;
    bool grey = false;
};

Result<ExrChannels> choose_channels(const Imf::ChannelList& list, Omissions& omitted) {
    std::vector<std::string> all;
    for (auto channel = list.begin(); channel != list.end(); ++channel) {
        all.emplace_back(channel.name());
    }
    const auto named = [&](const std::string& name) {
        return list.findChannel(name) != nullptr ? name : "";
    };
    // Renderers put colour in a layer, such as ViewLayer.Combined.
    const auto red = std::ranges::find_if(all, [](auto& name) { return name.ends_with(".R"); });
    const std::string layer = red != all.end() && named("R").empty() && named("Y").empty()
                                  ? red->substr(0, red->size() - 1)
                                  : "";
    ExrChannels chosen{
        {named(layer + 'R'), named(layer + 'G'), named(layer + 'B'), named(layer + 'A')}};
    auto& [first, green, blue, alpha] = chosen.names;
    if (all.size() == 1 || (green.empty() && blue.empty())) {
        chosen.grey = true;
        first = all.size() == 1 && alpha.empty() ? all.front() : first.empty() ? named("Y") : first;
        green = blue = "";
        if (first.empty() && (alpha.empty() || all.size() > 1)) {
            return fail(
                {.cause = fmt::format("the image has no colour or grey among its channels ({})",
                                      fmt::join(all, ", ")),
                 .hint = "Save it with R, G and B, or with Y"});
        }
    }
    for (const std::string& name : all) {
        if (std::ranges::count(chosen.names, name) == 0) {
            const std::size_t dot = name.rfind('.');
            omitted.insert(dot == std::string::npos ? "channel " + name
                                                    : "layer " + name.substr(0, dot));
        }
    }
    return chosen;
}

Image read_data_window(Imf::InputFile& file, const ExrChannels& channels) {
    const Imath::Box2i window = file.header().dataWindow();
    Image image{.size = {window.size().x + 1, window.size().y + 1}, .linear = true};
    image.pixels.resize(image.index_of({0, image.size.y}), {0, 0, 0, 1});
    Imf::FrameBuffer buffer;
    for (int channel = 0; const std::string& name : channels.names) {
        if (!name.empty()) {
            buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, &image.pixels.front()[channel], window,
                                                 sizeof(glm::vec4)));
        }
        ++channel;
    }
    file.setFrameBuffer(buffer);
    file.readPixels(window.min.y, window.max.y);
    for (glm::vec4& pixel : channels.grey ? std::span{image.pixels} : std::span<glm::vec4>{}) {
        pixel = {glm::vec3{channels.names[0].empty() ? pixel.a : pixel.r}, pixel.a};
    }
    return image;
}

/// Compositors store only the box around what shows, or store a margin as well.
Image in_display_window(Image data, const Imf::Header& header, Omissions& omitted) {
    const Imath::Box2i& shown = header.displayWindow();
    const Imath::Box2i& stored = header.dataWindow();
    if (shown == stored) {
        return data;
    }
    if (!shown.intersects(stored.min) || !shown.intersects(stored.max)) {
        omitted.insert("pixels outside the display window");
    }
    Image image{.size = {shown.size().x + 1, shown.size().y + 1}, .linear = true};
    for (int y = shown.min.y; y <= shown.max.y; ++y) {
        for (int x = shown.min.x; x <= shown.max.x; ++x) {
            image.pixels.push_back(stored.intersects(Imath::V2i{x, y})
                                       ? data[{x - stored.min.x, y - stored.min.y}]
                                       : glm::vec4{0});
        }
    }
    return image;
}

} // namespace

Result<StoredImage> decode_exr(std::string_view bytes, Omissions& omitted) {
    if (!attributes_fit(bytes)) {
        return damaged_image();
    }
    int version = binary_at<std::int32_t>(bytes, exr_magic.size());
    if (Imf::isNonImage(version)) {
        return fail({.cause = "this is a deep OpenEXR image", .hint = "Flatten it"});
    }
    if (Imf::isMultiPart(version)) {
        omitted.insert("parts after the first");
    }
    try {
        ExrBytes stream{bytes};
        stream.seekg(exr_preamble);
        Imf::Header header;
        header.readFrom(stream, version);
        return check_exr_header(header)
            .and_then([&] { return choose_channels(header.channels(), omitted); })
            .map([&](const ExrChannels& channels) {
                stream.seekg(0);
                Imf::InputFile file{stream};
                return StoredImage{
                    in_display_window(read_data_window(file, channels), header, omitted), true};
            });
    } catch (const std::exception&) {
        return damaged_image();
    }
}

} // namespace mote
