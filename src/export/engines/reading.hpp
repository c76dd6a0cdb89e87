#pragma once

#include "export/job.hpp"

namespace mote {

/// Reads one emitter's modules for an engine, and keeps count, so that whatever was not read can be
/// told as lost.
class Reading {
public:
    Reading(const Effect& effect, const Emitter& read);

    const Emitter& emitter;
    std::vector<Loss> losses;

    /// The emitter's modules and the effect's that are of a built-in type. They count as read.
    [[nodiscard]] std::vector<const Module*> take_all(std::string_view type);
    void take(const Module& module, std::initializer_list<std::string_view> keys = {});

    // Each takes the key, and notes it if it holds more than is given back.
    [[nodiscard]] glm::dvec4 vector(const Module& module, std::string_view key);
    [[nodiscard]] double number(const Module& module, std::string_view key) {
        return vector(module, key).x;
    }
    [[nodiscard]] Range range(const Module& module, std::string_view key);
    /// Over a particle's life.
    [[nodiscard]] glm::dvec4 at(const Module& module, std::string_view key, double phase);
    [[nodiscard]] const std::string& text(const Module& module, std::string_view key);
    [[nodiscard]] bool flag(const Module& module, std::string_view key);

    void approximate(const Module& module, const std::string& detail);
    /// Adds the losses of all that was not read. Gives the types among that which decide where the
    /// particles go.
    std::vector<std::string> finish();

private:
    [[nodiscard]] glm::dvec4 middle(const Module& module, std::string_view key,
                                    const Quantity& quantity);

    const Effect& effect_;
    std::vector<const Module*> modules_;
    std::map<const Module*, std::set<std::string, std::less<>>> taken_;
};

} // namespace mote
