#pragma once

#include "runtime/assets.hpp"

namespace mote {

/// The assets beside an effect's file, in any format that artists use.
class FileAssets final : public Assets {
public:
    explicit FileAssets(std::filesystem::path folder) : Assets(std::move(folder)) {}

private:
    [[nodiscard]] Result<Model> import_model(const std::filesystem::path& path) const override;
    [[nodiscard]] Result<VectorField>
    import_field(const std::filesystem::path& path) const override;
    [[nodiscard]] Result<Pieces> cut(const std::string& name,
                                     const Fracturing& recipe) const override;
};

/// What an artist can choose from for one use.
struct AssetChoices {
    std::string_view kind;
    std::vector<std::string> builtins;
    std::vector<std::string> extensions;
};

[[nodiscard]] AssetChoices choices_for(AssetUse use);

} // namespace mote
