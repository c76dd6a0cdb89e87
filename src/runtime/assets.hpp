#pragma once

#include "core/asset_provider.hpp"
#include "core/file_source.hpp"
#include "geometry/vector_field.hpp"

#include <map>

namespace mote {

/// Reads pictures and a bundle's meshes and fields, and makes the built-in assets. Each is read
/// once, or fails once, until `forget_changed`.
class Assets : public AssetProvider {
public:
    explicit Assets(FileSource source) : source_(std::move(source)) {}

    [[nodiscard]] Result<std::shared_ptr<const Frames>> frames(const std::string& name,
                                                               Alpha alpha) final;
    [[nodiscard]] Result<std::shared_ptr<const Table>> table(const std::string& name,
                                                             AssetUse use) final;
    [[nodiscard]] Result<Model> model(const std::string& name) const;
    [[nodiscard]] Result<VectorField> field(const std::string& name) const;

    /// Forgets the files that have changed, come or gone since they were read. Gives whether any
    /// had.
    bool forget_changed();
    [[nodiscard]] const FileSource& source() const { return source_; }

protected:
    // For artists' own formats, which libmote refuses.
    [[nodiscard]] virtual Result<Model> import_model(const std::filesystem::path& path) const;
    [[nodiscard]] virtual Result<VectorField> import_field(const std::filesystem::path& path) const;

private:
    [[nodiscard]] Result<Table> make_table(const std::string& name, AssetUse use);

    FileSource source_;
    std::map<std::string, std::filesystem::file_time_type> read_at_;
    std::map<std::string, std::map<Alpha, Result<std::shared_ptr<const Frames>>>> images_;
    std::map<std::string, std::map<AssetUse, Result<std::shared_ptr<const Table>>>> tables_;
};

} // namespace mote
