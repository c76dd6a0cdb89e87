#pragma once

#include "assets/asset_cache.hpp"
#include "effect/analysis/warnings.hpp"

namespace mote {

/// Loads the assets beside an effect's file, in any authoring format that Mote imports.
class FileAssets final : public AssetCache {
public:
    explicit FileAssets(std::filesystem::path folder) : AssetCache(std::move(folder)) {}

private:
    [[nodiscard]] Result<Model> import_model(const std::filesystem::path& path, Axes axes,
                                             Omissions& omitted, MeshColors* colors) const override;
    [[nodiscard]] Result<Image> import_image(std::string_view bytes, Alpha alpha,
                                             Omissions& omitted) const override;
    [[nodiscard]] Result<VectorField>
    import_field(const std::filesystem::path& path) const override;
    [[nodiscard]] Result<Pieces> fracture_mesh(const std::string& name,
                                               const FractureSettings& fracture_settings) override;
};

/// Returns a warning for each file of the effect in which the importer ignored something, at the
/// first key that names the file. The files must have been loaded, as by `check_assets`.
[[nodiscard]] std::vector<Warning> import_warnings(const Effect& effect, const AssetCache& assets);

/// What an artist can choose from for one use.
struct AssetChoices {
    std::string_view kind;
    std::vector<std::string> builtins;
    std::vector<std::string> extensions;
};

[[nodiscard]] AssetChoices choices_for(AssetUse use);

} // namespace mote
