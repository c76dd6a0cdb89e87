#pragma once

#include "core/asset_provider.hpp"

#include <filesystem>
#include <map>

namespace mote {

/// Reads assets from beside an effect's file, and makes the built-in ones. Each is read once.
class FileAssets final : public AssetProvider {
public:
    explicit FileAssets(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] Result<std::shared_ptr<const Image>> image(const std::string& name) override;

private:
    std::filesystem::path folder_;
    std::map<std::string, std::shared_ptr<const Image>> images_;
};

} // namespace mote
