#pragma once

#include "godot/backend.hpp"

#include <mote/mote.hpp>

#include <map>
#include <memory>

namespace mote::godot {

/// A libmote context on Godot's main RenderingDevice, in Godot's types. The add-on's scripts know
/// it as MoteContext. Effects and instances are their handles, and failures throw.
class ScriptContext {
public:
    ScriptContext();

    /// `files` maps a bundle's names to their bytes. Returns a description of the effect, or only
    /// an "error".
    Variant load(const Variant& files);
    /// Gives an effect new files, and returns the same as `load`. Its instances play on.
    Variant reload(std::uint64_t effect, const Variant& files);
    void unload(std::uint64_t effect);

    /// `seed` may be nil.
    Variant play(std::uint64_t effect, Transform3D transform, const Variant& seed);
    void destroy(std::uint64_t instance) { instance_of(instance).destroy(); }
    void move(std::uint64_t instance, Transform3D transform, bool teleports);
    void configure(std::uint64_t instance, double speed, bool visible, Color tint);
    void set_parameter(std::uint64_t instance, const std::string& name, const Variant& value);
    void trigger(std::uint64_t instance, const std::string& name, Vector3 position, Vector3 up);
    void set_state(std::uint64_t instance, const std::string& name) {
        instance_of(instance).set_state(name);
    }
    /// `bones` maps indices to transforms. If it is nil, the effect's own clip plays.
    void set_pose(std::uint64_t instance, const Variant& bones, const Variant& morph_weights,
                  bool teleports);
    void stop(std::uint64_t instance) { instance_of(instance).stop(); }
    void kill(std::uint64_t instance) { instance_of(instance).kill(); }
    void seek(std::uint64_t instance, double seconds) { instance_of(instance).seek(seconds); }
    Variant info(std::uint64_t instance);

    void set_quality(mote_quality quality) { context_.set_quality(quality); }
    void set_budget(std::uint64_t max_particles, std::uint32_t max_instances, float sleep_distance,
                    float sleep_unseen_seconds);
    void update(double seconds);
    Variant take_events();
    Variant lamps(std::size_t most);
    /// Draws the instances that are listed. The keys of `view` are the members of mote_view.
    void draw(const Variant& view, const Variant& instances);
    /// Applies an effect's own bloom and tone mapping.
    void post_process(std::uint64_t effect, Rid light, Rid picture, Vector2i size);

private:
    /// Serves a bundle's files to libmote.
    struct Reader {
        Variant files;
        Variant last;

        bool read(const char* name, mote_bytes& bytes);
    };

    [[nodiscard]] EffectRef effect_of(std::uint64_t handle) const {
        return {context_.get(), {handle}};
    }
    [[nodiscard]] InstanceRef instance_of(std::uint64_t handle) const {
        return {context_.get(), {handle}};
    }

    std::map<std::uint64_t, std::unique_ptr<Reader>> readers_; ///< By the effect's handle.
    Backend backend_;
    Context context_;
};

} // namespace mote::godot
