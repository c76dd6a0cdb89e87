// Exports the battle's effects into a Godot project, both as bundles and as Godot's own particles.
// bench/godot4 builds and runs it.
#include "battle_effects.hpp"
#include "export/export.hpp"
#include "headless/context.hpp"

int main(int argc, char** argv) try {
    const std::filesystem::path project =
        argc > 1 ? argv[1] : throw std::invalid_argument{"name the project's folder"};
    const auto context = mote::HeadlessContext::create().value();
    for (std::size_t index = 0; index < mote::bench::battle_effect_count; ++index) {
        for (const auto& [target, folder] :
             {std::pair{"bundle", "motebundle"}, {"godot4", "tscn"}}) {
            static_cast<void>(mote::export_effect({mote::bench::battle_effect(index),
                                                   {},
                                                   target,
                                                   project / folder / std::to_string(index)},
                                                  &context->device())
                                  .value());
        }
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
