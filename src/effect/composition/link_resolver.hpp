#pragma once

#include "core/file_source.hpp"
#include "effect/composition/flatten.hpp"

#include <map>

namespace mote {

/// Reads the sources of one effect's links, and keeps each until one of their files changes.
class LinkResolver {
public:
    /// Links are relative to `files`. `own_name` is the effect's own file there, if it has one.
    explicit LinkResolver(FileSource files, std::string own_name = "")
        : files_(std::move(files)), own_name_(std::move(own_name)) {}

    /// Fills each link with its source's emitters. A link whose source cannot be read stays empty.
    [[nodiscard]] Flattened expand(Effect effect);
    /// Expands and flattens an effect.
    [[nodiscard]] Flattened resolve(Effect effect);

    [[nodiscard]] bool has_read(const std::filesystem::path& file) const;
    /// Forgets the sources if a file of theirs has changed, and returns whether one has.
    bool evict_changed();

private:
    using Source = Result<std::shared_ptr<const Effect>>;

    void expand_link(Emitter& link, std::size_t& count, Flattened& result);
    [[nodiscard]] Source source_of(const std::string& name);
    [[nodiscard]] Source read_source(const std::string& name);

    FileSource files_;
    std::string own_name_;
    std::vector<std::string> reading_; ///< The chain of sources that are being read.
    std::map<std::string, Source> sources_;
    std::map<std::string, std::int64_t> stamps_;
};

/// Resolves an effect whose paths are relative to `folder`. `file` is its own, or is empty.
[[nodiscard]] Flattened resolve_links(const Effect& effect, const std::filesystem::path& folder,
                                      const std::filesystem::path& file);

/// Returns the effect, or its errors with their places in `original`, the effect that was resolved.
[[nodiscard]] Result<Effect> playable(Flattened resolved, const Effect& original);

} // namespace mote
