#pragma once

#include "core/asset_provider.hpp"

#include <filesystem>
#include <map>

namespace mote {

/// Reads assets from beside an effect's file, and makes the built-in ones. Each is read once, or
/// fails once, until `forget_changed`.
class FileAssets final : public AssetProvider {
public:
    explicit FileAssets(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] Result<std::shared_ptr<const Frames>> frames(const std::string& name,
                                                               Alpha alpha) override;
    [[nodiscard]] Result<std::shared_ptr<const Table>> table(const std::string& name,
                                                             AssetUse use) override;

    /// Forgets the files that have changed, come or gone since they were read. Gives whether any
    /// had.
    bool forget_changed();

private:
    [[nodiscard]] Result<Table> make_table(const std::string& name, AssetUse use);
    [[nodiscard]] std::filesystem::file_time_type time_of(const std::string& name) const;

    std::filesystem::path folder_;
    std::map<std::string, std::filesystem::file_time_type> read_at_;
    std::map<std::string, std::map<Alpha, Result<std::shared_ptr<const Frames>>>> images_;
    std::map<std::string, std::map<AssetUse, Result<std::shared_ptr<const Table>>>> tables_;
};

/// What an artist can choose from for one use.
struct AssetChoices {
    std::string_view kind;
    std::vector<std::string> builtins;
    std::vector<std::string> extensions;
};

[[nodiscard]] AssetChoices choices_for(AssetUse use);

} // namespace mote
