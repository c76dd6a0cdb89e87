#pragma once

#include "geometry/box_tree.hpp"
#include "runtime/assets.hpp"
#include "runtime/observer.hpp"

#include <deque>

namespace mote {

/// Where an effect comes from.
struct Script {
    FileSource files;
    std::optional<std::string> name; ///< Of its own file among those, unless it is only `text`.
    std::string text;
    ModuleFiles consent = ModuleFiles::Refuse;
};

/// Something that a game is told of.
struct Happening {
    std::uint64_t instance = 0;
    void* user = nullptr;
    std::string trigger;
    Letter letter{};
    bool finished = false;
};

/// One effect that a game has loaded, and all of its instances.
class Troupe {
public:
    /// An instance as its game knows it.
    struct Member {
        std::uint64_t handle = 0;
        InstanceId id{};
        void* user = nullptr;
        bool leaves_when_finished = false;
        glm::mat4 place{1};       ///< At its playhead.
        glm::mat4 destination{1}; ///< At the end of the next update.
        std::optional<Report::Entry> known;
        bool finished = false;
        bool drawn = false;
    };

    [[nodiscard]] static Result<std::unique_ptr<Troupe>> load(gl::Device& device, Script script);
    explicit Troupe(Script script) : script_(std::move(script)), assets_(script_.files) {}

    /// Gives whether anything had changed. A version that fails is tried only once.
    [[nodiscard]] Result<bool> refresh();

    [[nodiscard]] const Effect& effect() const { return effect_; }
    [[nodiscard]] Player& player() { return *player_; }
    [[nodiscard]] Simulation& simulation() { return player_->simulation(); }
    [[nodiscard]] const std::vector<Lamp>& lamps() const { return lamps_; }

    Member& add(std::uint64_t handle, std::optional<std::uint32_t> seed, const glm::mat4& place);
    void remove(const Member& member);
    [[nodiscard]] Member* find(std::uint64_t handle);
    [[nodiscard]] bool empty() const { return members_.empty(); }

    void move(Member& member, const glm::mat4& place);
    void teleport(Member& member, const glm::mat4& place);
    void call(Member& member, Call firing);
    void seek(Member& member, double seconds);

    void advance(double seconds);
    /// Takes in what the GPU has answered.
    void listen(std::deque<Happening>& happenings);
    /// Decides how much of each instance to draw, and gives whether any.
    bool cull(const View& view, glm::ivec2 size, float thin_beyond);

private:
    [[nodiscard]] Result<Effect> read();
    [[nodiscard]] Diagnostics located(Diagnostics faults) const;
    [[nodiscard]] std::vector<std::filesystem::file_time_type> file_times() const;
    void take(const Report& report, std::deque<Happening>& happenings);
    [[nodiscard]] Box bounds_now(const Member& member);

    Script script_;
    Assets assets_;
    Effect effect_;
    std::vector<std::filesystem::file_time_type> read_at_;
    std::unique_ptr<Player> player_;
    std::optional<Observer> observer_;

    std::map<std::uint64_t, Member> members_;
    std::map<std::uint32_t, std::uint64_t> handles_; ///< By serial.
    std::vector<Lamp> lamps_;
    BoxTree tree_;
};

} // namespace mote
