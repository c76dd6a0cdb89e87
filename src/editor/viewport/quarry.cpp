#include "editor/viewport/quarry.hpp"

#include "effect/broods.hpp"
#include "geometry/tables.hpp"
#include "import/fracture/fracture.hpp"

namespace mote::editor {
namespace {

std::optional<Assets::PiecesKey> first_missing(const Effect& effect, const Assets& assets) {
    std::optional<Assets::PiecesKey> missing;
    for_each_module_in(effect, [&](const Module& module) {
        if (const auto recipe = fracturing_of(module); recipe && !missing) {
            const Assets::PiecesKey key{std::get<std::string>(module["mesh"]), *recipe};
            missing = assets.has_pieces(key) ? std::nullopt : std::optional{key};
        }
    });
    return missing;
}

} // namespace

void Quarry::abandon() {
    wanted_ = false;
    work_ = {};
}

bool Quarry::supply(const Effect& effect, Assets& assets) {
    if (work_.valid() &&
        work_.wait_for(std::chrono::milliseconds{1}) == std::future_status::ready) {
        Result<Table> table = work_.get();
        if (wanted_) {
            assets.keep_pieces(key_, std::move(table));
        }
    }
    const auto missing = first_missing(effect, assets);
    if (work_.valid()) {
        wanted_ = wanted_ && missing == key_;
    } else if (missing) {
        key_ = *missing;
        done_ = 0;
        wanted_ = true;
        work_ = std::async(
            std::launch::async, [this, recipe = key_.second, model = assets.model(key_.first)] {
                const auto carry_on = [this](double done) {
                    done_ = done;
                    return wanted_.load();
                };
                return model.and_then([&](const Model& whole) {
                    return fracture(whole, recipe, carry_on).map([&](const Pieces& pieces) {
                        return tables::pieces(pieces, triangles_of(whole));
                    });
                });
            });
    }
    return !missing && !work_.valid();
}

} // namespace mote::editor
