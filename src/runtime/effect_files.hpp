#pragma once

#include "assets/asset_cache.hpp"
#include "callbacks/baked_programs.hpp"
#include "effect/composition/link_resolver.hpp"
#include "runtime/player.hpp"

namespace mote {

/// Where an effect comes from.
struct EffectSource {
    FileSource files;
    /// The effect file's name in `files`. If this is unset, the effect is `text`.
    std::optional<std::string> name;
    std::string text;
    ModuleFiles module_policy = ModuleFiles::Refuse;
    /// The effect file's full path, from which an unnamed effect takes its name.
    std::filesystem::path file{};
    decltype(AssetCache::find_host_texture) find_host_texture{};
};

/// Reads an effect and decodes its assets, and watches them for changes. That needs no GPU, and so
/// can be done on any one thread.
class EffectFiles {
public:
    explicit EffectFiles(EffectSource source);

    [[nodiscard]] Result<Effect> read();
    /// Reads the bundle's baked programs, if the device cannot compile its own. It can use them for
    /// as long as this object exists.
    [[nodiscard]] Result<> provide_programs(gpu::Device& device);
    /// Returns whether a file has changed since the last read. A change is reported only once.
    [[nodiscard]] bool have_changed();
    /// Returns whether the effect's file is no longer the one that was last read, as when an export
    /// ran meanwhile. If so, `have_changed` is true next time.
    [[nodiscard]] bool replaced_since_read();
    /// Makes the next `read` load every asset again.
    void forget_assets();

    [[nodiscard]] AssetCache& assets() { return assets_; }
    [[nodiscard]] ModuleFiles module_policy() const { return source_.module_policy; }
    [[nodiscard]] Diagnostics with_file_name(Diagnostics errors) const;

private:
    [[nodiscard]] Result<std::string> read_text() const;
    [[nodiscard]] std::vector<std::int64_t> file_stamps() const;

    EffectSource source_;
    AssetCache assets_;
    LinkResolver links_;
    ModuleFileList module_files_;
    std::shared_ptr<const callbacks::BakedPrograms> programs_;
    std::vector<std::int64_t> read_at_;
    std::uint64_t text_hash_ = 0; ///< Of the effect's file, as it was last read.
};

} // namespace mote
