#include "core/names.hpp"
#include "effect/assets.hpp"
#include "effect/broods.hpp"
#include "effect/effect_file.hpp"
#include "export/job.hpp"
#include "geometry/baked_file.hpp"
#include "runtime/image_file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote {
namespace {

/// Puts each file into the bundle once, under a name of its own.
class Packer {
public:
    explicit Packer(Job& job) : job_(job) {}

    /// Gives its name in the bundle.
    std::string pack(const std::string& name, AssetUse use) {
        const std::string_view kind = choices_for(use).kind;
        std::string& packed = packed_[{name, kind}];
        if (packed.empty()) {
            job_.progress(0.5);
            packed = kind == "mesh"    ? put(place_for(name) + std::string{baked_mesh_extension},
                                             bake(or_fail(job_.assets.model(name))))
                     : kind == "field" ? put(place_for(name) + std::string{baked_field_extension},
                                             bake(or_fail(job_.assets.field(name))))
                                       : pack_pictures(name);
        }
        return packed;
    }

    void pack_pieces(const Module& shape, const Fracturing& recipe) {
        const auto& name = std::get<std::string>(shape["mesh"]);
        const std::string file = baked_pieces_name(
            name.starts_with(builtin_prefix) ? name : pack(name, AssetUse::Fracture), recipe);
        if (taken_.insert(file).second) {
            put(file, bake(or_fail(job_.assets.fractured(name, recipe))));
        }
    }

    std::string pack_module_file(const std::string& name) {
        const auto type = std::ranges::find(job_.effect.module_files, name, &ModuleType::file);
        return put(place_for(name) + ".glsl", (*type)->source);
    }

private:
    std::string place_for(const std::string& name) {
        return "assets/" +
               claim_name(file_stem_for(job_.assets.source().path_of(name).stem().string()),
                          taken_);
    }

    std::string put(const std::string& name, std::string_view bytes) {
        job_.output.write(name, bytes);
        return name;
    }

    std::string pack_pictures(const std::string& name) {
        const FileSource& source = job_.assets.source();
        const std::string place = place_for(name);
        const std::string extension =
            '.' + file_stem_for(std::filesystem::path{name}.extension().string());
        const std::vector<std::string> files = source.sequence(name);
        if (files.size() == 1) {
            return put(place + extension, or_fail(source.read(files.front(), most_image_bytes)));
        }
        for (int number = 0; const std::string& file : files) {
            put(fmt::format("{}/{:04}{}", place, number++, extension),
                or_fail(source.read(file, most_image_bytes)));
        }
        return place + "/####" + extension;
    }

    Job& job_;
    std::set<std::string> taken_;
    std::map<std::pair<std::string, std::string_view>, std::string> packed_;
};

} // namespace

void export_bundle(Job& job) {
    Effect effect = job.effect;
    effect.schema.clear();
    Packer packer{job};
    for_each_module_in(effect, [&](const Module& module) {
        if (const auto recipe = fracturing_of(module)) {
            packer.pack_pieces(module, *recipe);
        }
    });
    rewrite_paths(effect, [&](const std::string& name, std::optional<AssetUse> use) {
        return use ? packer.pack(name, *use) : packer.pack_module_file(name);
    });
    job.output.write(std::string{bundle_definition}, to_json(effect));
}

} // namespace mote
