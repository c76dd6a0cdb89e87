#pragma once

#include "effect/model/named_parameter.hpp"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mote {

// Every default in this file is part of the file format.

struct Effect;

/// When a group that is under an emitter plays, for each of that emitter's particles.
enum class PlayOn { Attached, Spawn, Death, Collision };

/// The settings of a group, beside the name, delay and transform that it shares with an emitter.
struct EmitterGroup {
    glm::dvec4 tint{1};
    double time_scale = 1;
    std::optional<double> duration; ///< If this is set, it and `loop` replace the effect's.
    bool loop = false;
    PlayOn play_on = PlayOn::Attached;

    bool operator==(const EmitterGroup&) const = default;
};

/// A value that a link gives to one key of its source. It is kept as text, so that it outlasts a
/// source that is missing or that no longer has the key.
struct Override {
    std::string emitter; ///< The id in the source.
    std::string module;  ///< Empty for one of the emitter's own settings.
    std::string key;
    std::string value; ///< JSON or, for an asset, its path.
    bool is_asset = false;

    bool operator==(const Override&) const = default;
};

/// What a link gives to a named parameter of its source.
struct LinkParameter {
    NamedParameter constant;
    std::string
        bound_to; ///< One of the linking effect's own parameters, which replaces `constant`.

    bool operator==(const LinkParameter&) const = default;
};

/// Makes a group's emitters those of another effect's file, its source.
struct Link {
    std::string file;
    std::map<std::string, LinkParameter> parameters;
    std::vector<Override> overrides;
    /// The flattened source. `LinkResolver::expand` sets it, and fills the group's children.
    std::shared_ptr<const Effect> source;

    bool operator==(const Link&) const = default;
};

/// A spawn schedule that a top-level emitter follows within the effect's, or within its state's.
/// Flattening gives one to the emitters of a group that is delayed, retimed or linked.
struct OwnSchedule {
    double start = 0;
    double duration = 1;
    bool loop = false;
    std::optional<double> stop;   ///< When a loop ends, in seconds after each start.
    std::optional<double> repeat; ///< The time from one start to the next.

    bool operator==(const OwnSchedule&) const = default;
};

} // namespace mote
