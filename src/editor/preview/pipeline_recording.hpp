#pragma once

#include "runtime/player.hpp"

namespace mote::editor {

/// Submits every pass that a Preview might, for an image of this size with these inputs. The device
/// must be recording, and the player must be new. `pool_sizes` are those of the simulation that the
/// effect will edit.
void record_passes(Player& player, glm::ivec2 size, SceneInputs inputs,
                   const Simulation::PoolSizes& pool_sizes);

/// Each returns whether an effect is drawn by the same programs, in the same states, in both.
[[nodiscard]] bool have_same_passes(const PreviewScene& first, const PreviewScene& second);
[[nodiscard]] bool have_same_passes(const SceneInputs& first, const SceneInputs& second);

/// Returns `inputs`, with all that decides the passes taken from `recorded`.
[[nodiscard]] SceneInputs with_passes_of(const SceneInputs& recorded, SceneInputs inputs);

} // namespace mote::editor
