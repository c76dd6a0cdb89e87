#include "editor/preview/preview_loader.hpp"

#include "editor/preview/pipeline_recording.hpp"
#include "effect/analysis/birth_groups.hpp"
#include "effect/model/asset_references.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

std::vector<std::pair<std::string, FractureSettings>> fractures_in(const Effect& effect) {
    std::vector<std::pair<std::string, FractureSettings>> fractures;
    for_each_module_in(effect, [&](const Module& module) {
        if (const auto settings = fracture_settings_of(module)) {
            fractures.emplace_back(requested_asset(module, keys::fracture::mesh), *settings);
        }
    });
    return fractures;
}

} // namespace

void PreviewLoader::reset() {
    preparation_.reset();
    module_check_.reset();
    player_.reset();
    prepared_.reset();
    folder_.reset();
    requested_.reset();
    playing_.reset();
    requested_inputs_.reset();
    report_ = {};
    outdated_ = untried_ = pools_unprepared_ = false;
}

void PreviewLoader::request(const Effect& effect, const std::filesystem::path& folder,
                            ModuleFiles module_policy) {
    if (folder != folder_) {
        folder_ = folder;
        files_ = FileAssets{folder};
        preparation_.reset();
        module_check_.reset();
    }
    // Other work goes on, because the new version probably needs it too.
    if (preparation_ && fractures_in(preparation_->request.effect) != fractures_in(effect)) {
        preparation_.reset();
    }
    requested_ = {effect, module_policy};
    outdated_ = untried_ = true;
}

SceneInputs PreviewLoader::request_passes(glm::ivec2 image_size, const SceneInputs& inputs) {
    image_size_ = image_size;
    requested_inputs_ = inputs;
    return prepared_ ? with_passes_of(prepared_->scene_inputs, inputs) : inputs;
}

void PreviewLoader::reload_changed_assets() {
    if (files_.evict_changed() && requested_) {
        preparation_.reset(); // It has a copy of the old assets.
        outdated_ = untried_ = true;
    }
}

void PreviewLoader::give_up(Warning error) {
    player_.reset();
    playing_.reset();
    outdated_ = false;
    report_.errors.push_back(std::move(error));
}

void PreviewLoader::set_report(AssetReport report, const Result<>& result) {
    outdated_ = false;
    report_ = std::move(report);
    if (!result && report_.errors.empty()) {
        for (const Diagnostic& error : result.error()) {
            report_.errors.push_back({.cause = nested_in("", error).cause, .hint = error.hint});
        }
    }
}

bool PreviewLoader::load_now() {
    AssetReport report = load_assets(requested_->effect, files_);
    const Result<> played = play_with_placeholders(player_, device_, requested_->effect,
                                                   requested_->module_policy, files_, uploads_);
    set_report(std::move(report), played);
    if (played) {
        playing_ = requested_;
    }
    return played.has_value();
}

std::optional<bool> PreviewLoader::load_if_covered_by(const Prepared& prepared) {
    if (!have_same_passes(prepared.scene, requested_->effect.scene)) {
        return {};
    }
    const auto& programs = prepared.programs;
    const ScopedValue refuses_files{files_.on_miss, refuse_to_load};
    const ScopedValue refuses_uploads{uploads_->on_miss, programs ? refuse_to_load : nullptr};
    const ScopedValue refuses_programs{
        device_.on_program_request, [&](const gpu::Program* cached) {
            if (programs && std::ranges::count(*programs, cached, &gpu::SharedProgram::get) == 0) {
                refuse_to_load();
            }
        }};
    try {
        const bool loaded = load_now();
        pools_unprepared_ |= loaded && player_->simulation().has_grown();
        return loaded;
    } catch (const NotPrepared&) {
        return {};
    }
}

bool PreviewLoader::adopt(EffectPreparation& finished) {
    const EffectPreparation::Request& request = finished.request;
    const Result<> result = finished.result();
    files_ = std::move(finished.files);
    if (result) {
        *uploads_ = *finished.uploads;
    }
    Prepared prepared{std::move(finished.programs), request.effect.scene, request.scene_inputs};
    const Version& wanted = outdated_ || !playing_ ? *requested_ : *playing_;
    if (request.effect != wanted.effect || request.module_policy != wanted.module_policy) {
        // Most often a value was dragged in the meantime, and the programs suit the new one too.
        outdated_ = true;
        const bool loaded = result && load_if_covered_by(prepared).value_or(false);
        prepared_ = loaded ? std::optional{std::move(prepared)} : std::move(prepared_);
        return loaded;
    }
    if (outdated_ && !result) {
        set_report(std::move(finished.report), result);
        return false;
    }
    // If only new passes have failed, drawing them reports why.
    const bool is_edit = outdated_;
    const bool loaded = is_edit && load_now();
    if (loaded || !is_edit) {
        prepared_ = std::move(prepared);
    }
    return loaded;
}

bool PreviewLoader::update() {
    const bool untried = std::exchange(untried_, false);
    if (background_ == nullptr) {
        return outdated_ && load_now();
    }
    // It keeps its uploads until the player, or the next preparation, has them.
    const auto finished =
        preparation_ && preparation_->is_done() ? std::exchange(preparation_, nullptr) : nullptr;
    bool loaded = finished && adopt(*finished);
    if (outdated_ && untried && prepared_) {
        loaded = load_if_covered_by(*prepared_).value_or(false);
        if (!outdated_ && prepares_edit_) {
            preparation_.reset(); // That edit has been undone.
        }
    }
    if (!preparation_ && (outdated_ || lacks_passes())) {
        prepares_edit_ = outdated_;
        pools_unprepared_ = false;
        preparation_ = prepare(outdated_ ? *requested_ : *playing_);
    }
    return loaded;
}

bool PreviewLoader::lacks_passes() const {
    return playing_ && prepared_ &&
           (pools_unprepared_ ||
            (requested_inputs_ && !have_same_passes(prepared_->scene_inputs, *requested_inputs_)));
}

std::shared_ptr<EffectPreparation> PreviewLoader::prepare(const Version& version) const {
    EffectPreparation::Request request{
        version.effect, version.module_policy, image_size_,
        requested_inputs_.value_or(SceneInputs{version.effect.scene}),
        player_ ? player_->simulation().pool_sizes() : Simulation::PoolSizes{}};
    return background_->submit(
        std::make_shared<EffectPreparation>(std::move(request), device_, files_, *uploads_),
        priority_);
}

std::optional<Result<>> PreviewLoader::check_module_files(const Effect& effect) {
    const Version version{effect, requested_->module_policy};
    if (background_ == nullptr || (prepared_ && !prepared_->programs)) {
        std::unique_ptr<Player> trial;
        return play_with_placeholders(trial, device_, effect, version.module_policy, files_,
                                      uploads_);
    }
    const auto source = [](const ModuleTypePtr& type) -> const auto& {
        return type->source;
    };
    if (!module_check_ || !std::ranges::equal(module_check_->request.effect.module_files,
                                              effect.module_files, {}, source, source)) {
        module_check_ = prepare(version);
    }
    if (!module_check_->is_done()) {
        return {};
    }
    return std::exchange(module_check_, nullptr)->result();
}

bool PreviewLoader::needs_update() const {
    return untried_ || (preparation_ ? preparation_->is_done() : outdated_ || lacks_passes());
}

const EffectPreparation* PreviewLoader::pending() const {
    return preparation_                                 ? preparation_.get()
           : module_check_ && !module_check_->is_done() ? module_check_.get()
                                                        : nullptr;
}

} // namespace mote::editor
