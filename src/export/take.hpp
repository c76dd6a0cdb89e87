#pragma once

#include "export/job.hpp"

namespace mote {

/// An effect, played for an export. Times are from the end of its prewarm.
class Take {
public:
    /// It plays one copy of the effect for each of `head_starts`, that far ahead, all with one
    /// seed.
    Take(Job& job, Effect effect, std::vector<double> head_starts = {0});

    std::set<std::string> hidden;

    /// Going back starts it again.
    void go_to(double seconds);

    /// Premultiplied linear light, on nothing or on the stage. `developed` adds the effect's bloom
    /// and tone mapping.
    [[nodiscard]] Image picture(const Camera& camera, glm::ivec2 size, bool developed,
                                bool stage = false);
    /// As Chart::Motion has it.
    [[nodiscard]] Image motion(const Camera& camera, glm::ivec2 size);
    /// Of all that it draws.
    [[nodiscard]] Box bounds();

    /// Tells the job of the caps that have taken effect so far.
    void note_mishaps();

    [[nodiscard]] const Simulation& simulation() const { return player_->simulation(); }

private:
    const Canvas& draw(const Camera& camera, glm::ivec2 size, Staging staging);

    Job& job_;
    Effect effect_;
    std::vector<double> head_starts_;
    std::unique_ptr<Player> player_;
    std::optional<Canvas> canvas_;
    bool multiplies_ = false;
};

/// What of an effect cannot be in a picture that has nothing behind it.
void note_baking_losses(Job& job, const std::set<std::string>& hidden = {});

} // namespace mote
