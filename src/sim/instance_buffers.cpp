#include "sim/instance_buffers.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <array>
#include <bit>

namespace mote {
namespace {

struct GpuPose {
    glm::vec3 position{0};
    /// The view distance in `previous`, and the time since `epoch` in `before_teleport`.
    float packed_scalar = 0;
    glm::vec4 rotation{0, 0, 0, 1};
};

struct GpuInstance {
    std::uint32_t seed = 0;
    std::uint32_t tick = 0;
    float epoch = 0; ///< The time, rounded down so that a float holds the remainder precisely.
    float lag = 0;
    std::uint32_t flags = 0;
    std::uint32_t loops = 0;
    float period = 1;
    std::uint32_t looping = 0;
    float from = 0;
    float to = 0;
    float scale = 1;
    std::uint32_t orthographic = 0;
    glm::mat3x4 transform{1};
    glm::vec3 camera_position{0};
    float zoom = 1;
    GpuPose previous;
    GpuPose before_teleport;
    glm::mat3x4 stretch{1}; ///< The first column's w is the scale of `drawn_transform`.
    glm::mat3x4 world_axes{1};
    glm::mat3x4 drawn_transform{1};
};

using InstanceTexels = std::array<glm::uvec4, sizeof(GpuInstance) / sizeof(glm::uvec4)>;

float scale_of(const glm::mat4& transform) {
    return std::cbrt(std::abs(glm::determinant(glm::mat3{transform})));
}

/// One space relative to another, as a stretch followed by a pose.
struct RelativeSpace {
    GpuPose pose;
    glm::mat3 stretch{1};
};

RelativeSpace relative_space(const glm::mat4& from, const glm::mat4& next) {
    if (next == from) {
        return {};
    }
    const glm::dmat4 relative = glm::inverse(glm::dmat4{next}) * glm::dmat4{from};
    const glm::dmat3 axes{relative};
    const double handedness = glm::determinant(axes) < 0 ? -1 : 1;
    const glm::dquat rotation = glm::normalize(glm::quat_cast(glm::dmat3{
        glm::normalize(axes[0]) * handedness, glm::normalize(axes[1]), glm::normalize(axes[2])}));
    const glm::dmat3 stretch = glm::transpose(glm::mat3_cast(rotation)) * axes;
    // The rounding error of a plain rotation is not a stretch.
    const glm::dmat3 excess = stretch - glm::dmat3{1};
    const bool rigid =
        glm::length(excess[0]) + glm::length(excess[1]) + glm::length(excess[2]) < 2e-6;
    return {{relative[3], 0,
             glm::dvec4{rotation.x, rotation.y, rotation.z, rotation.w} *
                 (rotation.w < 0 ? -1.0 : 1.0)},
            rigid ? glm::dmat3{1} : stretch};
}

GpuInstance record_of(const Instance& instance, const CompiledEffect& effect, Quality quality) {
    const glm::mat4 next = instance.transform_at(instance.tick + 1);
    const RelativeSpace previous = relative_space(instance.transform, next);
    const auto tick = static_cast<double>(instance.tick);
    const auto on_schedule = [&](double steps) {
        return static_cast<float>(effect.loop ? std::fmod(steps, effect.period) : steps);
    };
    constexpr double epoch_seconds = 64;
    const double seconds = tick / effect.step_rate;
    const double epoch = epoch_seconds * std::floor(seconds / epoch_seconds);
    const Camera& camera = effect.camera;
    constexpr std::uint32_t odd_stride = 0x9E3779B9U;
    GpuInstance record{
        .seed = instance.seed.value_or(effect.seed + instance.serial * odd_stride),
        .tick = static_cast<std::uint32_t>(instance.tick),
        .epoch = static_cast<float>(epoch),
        .lag = instance.clock.lag(),
        .flags = (instance.is_behind() ? 1U : 0U) | (instance.stopped ? 2U : 0U) |
                 (instance.reports_events && tick >= instance.origin ? 4U : 0U) |
                 (instance.shown_at_start ? 8U : 0U) | (instance.needs_reset ? 16U : 0U) |
                 (previous.stretch != glm::mat3{1} ? 32U : 0U) | (instance.measured ? 64U : 0U) |
                 static_cast<std::uint32_t>(quality) << 7U,
        .loops = effect.loop ? static_cast<std::uint32_t>(tick / effect.period) : 0,
        .period = static_cast<float>(effect.period),
        .looping = effect.loop ? 1U : 0U,
        .from = on_schedule(tick),
        .to = on_schedule(tick + 1),
        .scale = scale_of(instance.transform),
        .orthographic = camera.height ? 1U : 0U,
        .transform = glm::mat3x4{glm::transpose(instance.transform)},
        .camera_position = camera.position,
        .zoom = static_cast<float>(
            1 / camera.height.value_or(2 * std::tan(glm::radians(camera.fov) / 2)))};
    record.before_teleport = previous.pose;
    record.previous = instance.teleport_target
                          ? relative_space(*instance.teleport_target, next).pose
                          : previous.pose;
    record.previous.packed_scalar = instance.view_distance.value_or(-1);
    record.before_teleport.packed_scalar = static_cast<float>(seconds - epoch);
    record.stretch = glm::mat3x4{previous.stretch};
    record.stretch[0].w = scale_of(instance.drawn_transform());
    record.world_axes = glm::mat3x4{glm::inverse(glm::mat3{next}) * scale_of(next)};
    record.drawn_transform = glm::mat3x4{glm::transpose(instance.drawn_transform())};
    return record;
}

} // namespace

InstanceBuffers::InstanceBuffers(gpu::Device& device, std::shared_ptr<const CharacterRig> rig)
    : records_(device), named_values_(device), resident_list_(device), rig_(std::move(rig)) {
    if (rig_) {
        poses_.emplace(device);
    }
}

void InstanceBuffers::upload_poses(const InstanceTable& table) {
    const std::size_t texels = rig_->record_texels();
    std::vector<glm::vec4> records((slots_.end - slots_.first) * texels, glm::vec4{0});
    for (std::size_t slot = slots_.first; slot < std::min<std::size_t>(slots_.end, table.size());
         ++slot) {
        if (const std::optional<Instance>& instance = table[slot]; instance && instance->poses[0]) {
            rig_->write_record(instance->pose_tick, *instance->last_pose, *instance->poses[0],
                               *instance->poses[1],
                               std::span{records}.subspan((slot - slots_.first) * texels));
        }
    }
    poses_->set(records, slots_.first * texels);
}

void InstanceBuffers::upload(const InstanceTable& table, const CompiledEffect& effect,
                             Quality quality) {
    residents_.clear();
    for (std::uint32_t slot = 0; slot < table.size(); ++slot) {
        if (table[slot] && (table[slot]->may_have_particles() || table[slot]->is_behind())) {
            residents_.push_back(InstanceId{slot});
            slots_ = {std::min(slots_.first, slot), std::max(slots_.end, slot + 1)};
        }
    }
    // The editor draws the colliders of its one instance even when that has no particles.
    const bool is_alone = table.size() == 1 && table.front();
    if (is_alone) {
        slots_ = {0, 1};
    } else if (residents_.empty()) {
        return;
    }

    constexpr std::size_t texels = std::tuple_size_v<InstanceTexels>;
    const std::size_t count = slots_.end - slots_.first;
    std::vector<glm::uvec4> records(count * texels, glm::uvec4{0});
    std::vector<glm::vec4> values(effect.parameters.empty() ? 0 : count * limits::named_parameters,
                                  glm::vec4{0});
    for (const InstanceId id : is_alone ? std::vector{InstanceId{0}} : residents_) {
        const Instance& instance = *table[static_cast<std::size_t>(id)];
        const std::size_t offset = static_cast<std::size_t>(id) - slots_.first;
        std::ranges::copy(std::bit_cast<InstanceTexels>(record_of(instance, effect, quality)),
                          &records[offset * texels]);
        for (std::size_t index = offset * limits::named_parameters;
             const auto& [name, parameter] : effect.parameters) {
            values[index++] = instance.value_of(name, parameter);
        }
    }
    records_.set(records, slots_.first * texels);
    named_values_.set(values, slots_.first * limits::named_parameters);
    std::vector<glm::uvec4> residents;
    residents.reserve(residents_.size());
    for (const InstanceId id : residents_) {
        residents.emplace_back(static_cast<std::uint32_t>(id));
    }
    resident_list_.set(residents);
    if (rig_) {
        upload_poses(table);
    }
}

gpu::Pass& InstanceBuffers::bind(gpu::Pass& pass) const {
    if (rig_) {
        rig_->bind(pass, *poses_);
    }
    return pass.reads("instances", records_)
        .reads("named_values", named_values_)
        .reads("residents", resident_list_)
        .set("resident_count", resident_count());
}

} // namespace mote
