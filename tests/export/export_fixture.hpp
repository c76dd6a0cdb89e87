#pragma once

#include "export/export.hpp"
#include "support/key_coverage.hpp"
#include "support/scene.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace mote::test {

/// Exports `effect`, under the name "fx", into the folder "out".
class ExportFixture : public testing::Test {
protected:
    Folder folder;
    Effect effect;

    Result<ExportSummary> run(const char* target, const ExportObserver& observer = {}) {
        effect.name = "fx";
        count_export_keys_of(effect, target);
        return export_effect({.effect = effect, .target = target, .folder = folder / "out"}, &gpu(),
                             observer);
    }
    /// Throws unless the export succeeds. Returns its warnings, one on each line.
    std::string bake(const char* target) {
        const auto done = run(target);
        if (!done) {
            throw std::runtime_error{to_string(done.error())};
        }
        std::string lines;
        for (const ExportWarning& warning : done->warnings) {
            lines += to_string(warning) + '\n';
        }
        return lines;
    }
    std::string error_of(const char* target, const ExportObserver& observer = {}) {
        const auto done = run(target, observer);
        return done ? "" : to_string(done.error());
    }
    /// Checks that the target shows a preview, and leaves nothing when it is then cancelled.
    void expect_cancellable(const char* target) {
        bool shown = false;
        ExportObserver observer;
        observer.on_image = [&](const FlipbookFrame& /*frame*/) { shown = true; };
        observer.on_progress = [&](double /*done*/) { return !shown; };
        EXPECT_THAT(error_of(target, observer), testing::HasSubstr("cancelled"));
        EXPECT_FALSE(std::filesystem::exists(folder / "out"));
    }

    [[nodiscard]] nlohmann::json json_in(const std::string& name) const {
        return nlohmann::json::parse(folder.read("out/" + name));
    }
    static glm::vec3 triple(const nlohmann::json& list) {
        return {list[0].get<float>(), list[1].get<float>(), list[2].get<float>()};
    }
};

} // namespace mote::test
