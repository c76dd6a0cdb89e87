#pragma once

#include "assets/image_sequence.hpp"
#include "core/asset_provider.hpp"
#include "core/file_source.hpp"
#include "geometry/character.hpp"
#include "geometry/pieces.hpp"
#include "geometry/vector_field.hpp"

#include <functional>
#include <list>
#include <map>

namespace mote {

/// Loads and caches images, a bundle's meshes and fields, and the built-in assets. Each result,
/// including a failure, is cached until `evict_changed`.
class AssetCache : public AssetProvider {
public:
    explicit AssetCache(FileSource source) : source_(std::move(source)) {}

    /// If this is set, it is asked for each texture first. It returns 0 for one that it lacks.
    std::function<std::uint32_t(const std::string& name)> find_host_texture;
    /// If this is set, it is called before anything is loaded into the cache. It may throw to
    /// refuse.
    std::function<void()> on_miss;

    [[nodiscard]] Result<std::shared_ptr<const Frames>> frames(const std::string& name,
                                                               Alpha alpha) final;
    [[nodiscard]] Result<std::shared_ptr<const AssetTable>> table(const std::string& name,
                                                                  AssetUse use) final;
    [[nodiscard]] Result<std::shared_ptr<const AssetTable>>
    pieces(const std::string& name, const FractureSettings& fracture_settings) final;
    [[nodiscard]] Result<std::shared_ptr<const Character>> character(const std::string& name) final;
    /// Fills `colors`, if it is given.
    [[nodiscard]] Result<Model> model(const std::string& name, MeshColors* colors = nullptr);
    [[nodiscard]] Result<VectorField> field(const std::string& name) const;
    /// Returns the pieces that a bundle holds, or else fractures the mesh, which can take seconds.
    [[nodiscard]] Result<Pieces> load_pieces(const std::string& name,
                                             const FractureSettings& fracture_settings);
    /// Returns what the importer ignored in a file, or nothing if the file has not been read.
    [[nodiscard]] Omissions omitted_from(const std::string& file) const;

    /// Evicts the files that have changed, appeared or disappeared since they were read. Returns
    /// whether there were any.
    bool evict_changed();
    /// Frees the decoded images. They are still watched for changes.
    void release_images() { images_.clear(); }
    [[nodiscard]] const FileSource& source() const { return source_; }

protected:
    // The importers override these to read authoring formats, which libmote refuses.
    [[nodiscard]] virtual Result<Model> import_model(const std::filesystem::path& path, Axes axes,
                                                     Omissions& omitted, MeshColors* colors) const;
    [[nodiscard]] virtual Result<Character> import_character(const std::filesystem::path& path,
                                                             Omissions& omitted) const;
    [[nodiscard]] virtual Result<Image> import_image(std::string_view bytes, Alpha alpha,
                                                     Omissions& omitted) const;
    [[nodiscard]] virtual Result<VectorField> import_field(const std::filesystem::path& path) const;
    [[nodiscard]] virtual Result<Pieces> fracture_mesh(const std::string& name,
                                                       const FractureSettings& fracture_settings);

    /// Calls `on_miss`. Makes `evict_changed` watch the file, and call `evict` once it has changed.
    void begin_loading(const std::string& name);
    virtual void evict(const std::string& /*name*/) {}

private:
    [[nodiscard]] Result<std::shared_ptr<const Frames>> file_frames(const std::string& name,
                                                                    Alpha alpha);
    [[nodiscard]] Result<Frames> embedded_texture(const std::string& name,
                                                  const ImageDecoder& decode);
    [[nodiscard]] Result<AssetTable> character_table(const std::string& name);
    [[nodiscard]] Result<AssetTable> make_table(const std::string& name, AssetUse use);

    FileSource source_;
    std::map<std::string, std::int64_t> read_at_;
    std::map<std::string, std::map<Alpha, Result<std::shared_ptr<const Frames>>>> images_;
    std::map<std::string, std::map<AssetUse, Result<std::shared_ptr<const AssetTable>>>> tables_;
    std::map<std::string, Result<std::shared_ptr<const Character>>> characters_;
    std::map<std::string, Omissions> omitted_;
    using PiecesKey = std::pair<std::string, FractureSettings>;
    struct CachedPieces {
        PiecesKey key;
        Result<std::shared_ptr<const AssetTable>> table;
    };
    std::list<CachedPieces> pieces_; ///< Only the most recently used, which come first.
};

} // namespace mote
