#pragma once

#include "assets/asset_cache.hpp"
#include "assets/import/sound_file.hpp"

namespace mote {

/// Loads the assets beside an effect's file, in any authoring format that Mote imports.
class FileAssets final : public AssetCache {
public:
    explicit FileAssets(std::filesystem::path folder) : AssetCache(std::move(folder)) {}

    /// If this is set, it receives the fraction of a fracture that is done. It may throw to cancel.
    std::function<void(double)> on_fracture_progress;

    [[nodiscard]] Result<std::shared_ptr<const Sound>> sound(const std::string& name);

private:
    [[nodiscard]] Result<Character> import_character(const std::filesystem::path& path,
                                                     Omissions& omitted) const override;
    [[nodiscard]] Result<Model> import_model(const std::filesystem::path& path, Axes axes,
                                             Omissions& omitted, MeshColors* colors) const override;
    [[nodiscard]] Result<Image> import_image(std::string_view bytes, Alpha alpha,
                                             Omissions& omitted) const override;
    [[nodiscard]] Result<VectorField>
    import_field(const std::filesystem::path& path) const override;
    [[nodiscard]] Result<Pieces> fracture_mesh(const std::string& name,
                                               const FractureSettings& fracture_settings) override;
    void evict(const std::string& name) override { sounds_.erase(name); }

    std::map<std::string, Result<std::shared_ptr<const Sound>>> sounds_;
};

/// What an artist can choose from for one use.
struct AssetChoices {
    std::string_view kind;
    std::vector<std::string> builtins;
    std::vector<std::string> extensions;
};

[[nodiscard]] AssetChoices choices_for(AssetUse use);

} // namespace mote
