#include "editor/preview/fracture_worker.hpp"

#include "assets/import/fracture/fracture.hpp"
#include "effect/analysis/birth_groups.hpp"
#include "effect/model/asset_references.hpp"
#include "geometry/tables.hpp"

namespace mote::editor {
namespace {

std::optional<AssetCache::PiecesKey> first_missing(const Effect& effect, const AssetCache& assets) {
    std::optional<AssetCache::PiecesKey> missing;
    for_each_module_in(effect, [&](const Module& module) {
        if (const auto settings = fracture_settings_of(module); settings && !missing) {
            const AssetCache::PiecesKey key{requested_asset(module, keys::fracture::mesh),
                                            *settings};
            missing = assets.has_pieces(key) ? std::nullopt : std::optional{key};
        }
    });
    return missing;
}

} // namespace

void FractureWorker::abandon() {
    wanted_ = false;
    work_ = {};
}

bool FractureWorker::supply(const Effect& effect, AssetCache& assets) {
    if (work_.valid() &&
        work_.wait_for(std::chrono::milliseconds{1}) == std::future_status::ready) {
        Result<AssetTable> table = work_.get();
        if (wanted_) {
            assets.store_pieces(key_, std::move(table));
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
            std::launch::async, [this, settings = key_.second, model = assets.model(key_.first)] {
                const auto on_progress = [this](double done) {
                    done_ = done;
                    return wanted_.load();
                };
                return model.and_then([&](const Model& intact) {
                    return fracture(intact, settings, on_progress).map([&](const Pieces& pieces) {
                        return tables::pieces(pieces, triangles_of(intact));
                    });
                });
            });
    }
    return !missing && !work_.valid();
}

} // namespace mote::editor
