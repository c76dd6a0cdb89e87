#pragma once

#include "effect/effect.hpp"

#include <span>
#include <vector>

namespace mote {

/// Shows the plain members of a typed struct as parameters and values, the form that a module has,
/// so that one reader, one writer and one inspector serve both.
template <class Owner>
struct Settings {
    struct Access {
        Value (*get)(const Owner&);
        void (*set)(Owner&, const Value&);
    };

    std::vector<Parameter> parameters;
    std::vector<Access> members;

    [[nodiscard]] std::vector<Value> get(const Owner& owner) const {
        std::vector<Value> values;
        values.reserve(members.size());
        for (const Access& member : members) {
            values.push_back(member.get(owner));
        }
        return values;
    }

    void set(Owner& owner, std::span<const Value> values) const {
        for (std::size_t i = 0; i < members.size(); ++i) {
            members[i].set(owner, values[i]);
        }
    }
};

/// As a file has it.
[[nodiscard]] std::string name_of(Integrator integrator);

[[nodiscard]] const Settings<Effect>& settings_of(const Effect&);
[[nodiscard]] const Settings<Camera>& settings_of(const Camera&);
[[nodiscard]] const Settings<Scenery>& settings_of(const Scenery&);
[[nodiscard]] const Settings<Post>& settings_of(const Post&);
[[nodiscard]] const Settings<Emitter>& settings_of(const Emitter&);
[[nodiscard]] const Settings<BundleExport>& settings_of(const BundleExport&);
[[nodiscard]] const Settings<FlipbookExport>& settings_of(const FlipbookExport&);
[[nodiscard]] const Settings<FramesExport>& settings_of(const FramesExport&);
[[nodiscard]] const Settings<PointsExport>& settings_of(const PointsExport&);
[[nodiscard]] const Settings<EngineExport>& settings_of(const EngineExport&);

} // namespace mote
