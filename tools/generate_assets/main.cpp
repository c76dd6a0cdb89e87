// Writes the procedural built-in assets into a folder. scripts/generate-assets builds and runs it.
#include "assets/baked_character.hpp"
#include "assets/baked_file.hpp"
#include "core/files.hpp"
#include "generate_assets/encoders.hpp"
#include "generate_assets/generators.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <stdexcept>

namespace mote {
namespace {

void write_asset(const std::filesystem::path& path, std::string_view bytes) {
    std::filesystem::create_directories(path.parent_path());
    if (const Result<> written = write_file_atomically(path, bytes); !written) {
        throw std::runtime_error{to_string(written.error())};
    }
}

void write_assets(const std::filesystem::path& folder) {
    ByName<Frames> textures = generate_textures();
    textures.merge(generate_kit_textures());
    for (const auto& [name, frames] : textures) {
        for (std::size_t i = 0; i < frames.size(); ++i) {
            const std::string file =
                frames.size() == 1 ? name + ".png" : fmt::format("{0}/{0}_{1:03}.png", name, i);
            write_asset(folder / "textures" / file, encode_png16(frames[i]));
        }
    }
    for (const auto& [name, model] : generate_meshes()) {
        write_asset(folder / "meshes" / (name + ".obj"), encode_obj(model));
    }
    for (const auto& [name, field] : generate_fields()) {
        write_asset(folder / "fields" / (name + std::string{baked_field_extension}), bake(field));
    }
    for (const auto& [name, character] : generate_characters()) {
        write_asset(folder / "characters" / (name + std::string{baked_character_extension}),
                    bake(character));
    }
    for (const auto& [name, samples] : generate_sounds()) {
        write_asset(folder / "sounds" / (name + ".wav"), encode_wav16(samples, sound_sample_rate));
    }
}

} // namespace
} // namespace mote

int main(int argc, char** argv) try {
    if (argc != 2) {
        throw std::invalid_argument{"Usage: mote_generate_assets FOLDER"};
    }
    mote::write_assets(argv[1]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
