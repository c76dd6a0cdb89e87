#pragma once

#include "core/result.hpp"
#include "editor/document/edits.hpp"

#include <span>

namespace mote::editor {

// Edits of several emitters at once. They are given by id, in the tree's order.

using EmitterIds = std::vector<std::string>;

/// Leaves out each emitter that is under another of them, since it goes wherever that one does.
[[nodiscard]] EmitterIds outermost(const Effect& effect, const EmitterIds& ids);

/// Moves all of the emitters, which keep their order, or none.
bool move_emitters(Effect& effect, const EmitterIds& ids, const InsertionPoint& insertion_point);
/// Puts the emitters in a new group, where the first of them was. Returns the group's id.
[[nodiscard]] Result<std::string> group_emitters(Effect& effect, const EmitterIds& ids);
/// Replaces a group by its emitters, which stay where they are in space. Returns their ids.
EmitterIds ungroup(Effect& effect, const std::string& id);

/// Returns the other selected emitters that an edit of one applies to. Groups go with groups, but
/// not with those inside them, which would get the change twice.
[[nodiscard]] EmitterIds edited_with(const Effect& effect, const std::string& id,
                                     EmitterIds selected);

/// Returns the module of `other` that matches one of `emitter`'s: the same one of its type.
[[nodiscard]] const Module* matching_module(const Emitter& emitter, const Module& module,
                                            const Emitter& other);

/// Makes the change from `before` to `after` in each of the `others` too: in the values that they
/// share, and in modules that were added or removed. Names stay.
void mirror_edit(Effect& effect, const Emitter& before, const Emitter& after,
                 const EmitterIds& others);
/// Moves, rotates, scales and delays each of the `others` by as much as `after` differs from
/// `before`.
void mirror_transform(Effect& effect, const Emitter& before, const Emitter& after,
                      const EmitterIds& others);

} // namespace mote::editor
