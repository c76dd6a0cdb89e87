#pragma once

#include "gl/stopwatch.hpp"
#include "render/survey.hpp"
#include "sim/census.hpp"

#include <deque>

namespace mote::editor {

/// What is known of a playing effect's emitters, by id. It is a frame or two late, because it never
/// waits for the GPU.
class Telemetry {
public:
    struct History {
        std::deque<float> alive;
        std::deque<float> milliseconds; ///< Of the GPU, for one step and one picture.
        std::size_t bytes = 0;
    };
    static constexpr std::size_t history_length = 120;

    /// Whether to measure times, which costs a little.
    bool timing = false;

    /// Call when the particles or the view have changed.
    void outdate() { owed_ = 2; }
    void poll(const Simulation& simulation, const View& view, glm::vec2 size);
    [[nodiscard]] bool current() const { return owed_ == 0; }

    /// Runs `work`, which gives how many steps it took, and times it if that is wanted.
    void time_steps(gl::Device& device, const std::function<std::uint64_t()>& work);
    void time_drawing(gl::Device& device, const std::function<void()>& work);

    [[nodiscard]] Population population(const std::string& emitter) const;
    [[nodiscard]] Population total_population() const;
    /// Its trails are an emitter of their own here.
    [[nodiscard]] const Survey::Findings& whereabouts() const { return whereabouts_; }
    [[nodiscard]] const std::map<std::string, History>& histories() const { return histories_; }

private:
    struct Timer {
        gl::Stopwatch stopwatch;
        std::uint64_t runs = 0;
        gl::Stopwatch::Seconds each; ///< For one run.

        void time(gl::Device& device, const std::function<std::uint64_t()>& work);
        void collect();
    };

    void record(const Simulation& simulation);

    int owed_ = 0;
    Census census_;
    std::optional<Survey> survey_;
    Survey::Findings whereabouts_;
    Timer stepping_;
    Timer drawing_;
    std::map<std::string, History> histories_;
};

} // namespace mote::editor
