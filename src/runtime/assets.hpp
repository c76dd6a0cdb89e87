#pragma once

#include "core/asset_provider.hpp"
#include "core/file_source.hpp"
#include "geometry/pieces.hpp"
#include "geometry/vector_field.hpp"

#include <list>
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
    [[nodiscard]] Result<std::shared_ptr<const Table>> pieces(const std::string& name,
                                                              const Fracturing& recipe) final;
    [[nodiscard]] Result<Model> model(const std::string& name) const;
    [[nodiscard]] Result<VectorField> field(const std::string& name) const;
    /// Those that a bundle holds, or else new ones, which can take seconds.
    [[nodiscard]] Result<Pieces> fractured(const std::string& name, const Fracturing& recipe) const;

    // For one who makes them elsewhere. Only the last few are kept.
    using PiecesKey = std::pair<std::string, Fracturing>;
    [[nodiscard]] bool has_pieces(const PiecesKey& key) const;
    void keep_pieces(const PiecesKey& key, Result<Table> table);

    /// Forgets the files that have changed, come or gone since they were read. Gives whether any
    /// had.
    bool forget_changed();
    [[nodiscard]] const FileSource& source() const { return source_; }

protected:
    // For artists' own formats, which libmote refuses.
    [[nodiscard]] virtual Result<Model> import_model(const std::filesystem::path& path) const;
    [[nodiscard]] virtual Result<VectorField> import_field(const std::filesystem::path& path) const;
    [[nodiscard]] virtual Result<Pieces> cut(const std::string& name,
                                             const Fracturing& recipe) const;

private:
    [[nodiscard]] Result<Table> make_table(const std::string& name, AssetUse use);

    FileSource source_;
    std::map<std::string, std::filesystem::file_time_type> read_at_;
    std::map<std::string, std::map<Alpha, Result<std::shared_ptr<const Frames>>>> images_;
    std::map<std::string, std::map<AssetUse, Result<std::shared_ptr<const Table>>>> tables_;
    struct KeptPieces {
        PiecesKey key;
        Result<std::shared_ptr<const Table>> table;
    };
    std::list<KeptPieces> pieces_; ///< The last used first.
};

} // namespace mote
