#pragma once

#include "export/export_job.hpp"

namespace mote {

/// Returns whether a module decides where particles go or how they are drawn.
[[nodiscard]] bool is_essential(const ModuleType& type);

/// Reads one emitter's modules for an engine, and tracks what has been read, so that everything
/// else can be reported as dropped.
class PortableEmitterReader {
public:
    PortableEmitterReader(const Effect& effect, const Emitter& read);

    const Emitter& emitter;
    std::vector<ExportWarning> warnings;

    /// Returns the emitter's and the effect's modules of a built-in type, and marks them as read.
    [[nodiscard]] std::vector<const Module*> read_all(ModuleId type);
    void mark_read(const Module& module, std::initializer_list<KeyName> keys = {});
    void mark_all_read(const Module& module);

    // Each of these marks the key as read, and adds a warning if the result only approximates its
    // value.
    [[nodiscard]] glm::dvec4 vector(const Module& module, KeyName key);
    [[nodiscard]] double number(const Module& module, KeyName key) { return vector(module, key).x; }
    [[nodiscard]] Range range(const Module& module, KeyName key);
    /// Returns the value at a fraction of a particle's life.
    [[nodiscard]] glm::dvec4 at(const Module& module, KeyName key, double phase);
    [[nodiscard]] const std::string& text(const Module& module, KeyName key);
    [[nodiscard]] bool flag(const Module& module, KeyName key);

    [[nodiscard]] const NamedParameters& parameters() const { return effect_.parameters; }

    void approximate(const Module& module, const std::string& detail);
    /// Adds a warning for everything that was not read. Returns the unread module types that decide
    /// where the particles go.
    std::vector<std::string> report_unread();
    /// For an engine whose values cannot change over time: warns of keyframes and of characters.
    void report_frozen_animation();

private:
    [[nodiscard]] glm::dvec4 typical(const Module& module, KeyName key, const Quantity& quantity);

    const Effect& effect_;
    std::vector<const Module*> modules_;
    std::map<const Module*, std::set<std::string, std::less<>>> read_keys_;
};

} // namespace mote
