#include "export/baking/vat_reader.hpp"

#include "compiler/constants.hpp"
#include "core/divide_up.hpp"
#include "effect/model/asset_references.hpp"
#include "export/failure.hpp"
#include "sim/readback/inspection.hpp"

#include <glm/gtc/quaternion.hpp>

#include <bit>
#include <map>

namespace mote {
namespace {

/// Mirrors shaders/passes/export/vat_points.comp.
struct alignas(16) PointRecord {
    glm::mat3x4 axes;
    glm::vec3 position;
    std::uint32_t birth;
    glm::vec4 scale;
    glm::vec4 color;
    glm::vec4 extra;
    std::uint32_t visible;
    std::uint32_t flags;
};

/// Mirrors shaders/passes/export/vat_corners.comp.
struct alignas(16) CornerRecord {
    glm::vec3 position;
    std::int32_t point;
    glm::vec3 normal;
    std::uint32_t hidden_by;
    glm::vec4 color;
    glm::vec2 uv;
    std::uint32_t surface;
};

/// Makes flags fit a float exactly. A spring beyond the 23rd then shares its flag with another.
std::uint32_t folded_flags(std::uint32_t flags) {
    constexpr std::uint32_t bits = 23;
    return (flags | flags >> bits) & ((1U << bits) - 1);
}

VatPoint to_vat_point(const PointRecord& record) {
    const glm::quat q = glm::normalize(glm::quat_cast(glm::mat3{record.axes}));
    return {.position = {record.position, 1 + folded_flags(record.flags)},
            .rotation = {q.x, q.y, q.z, q.w},
            .scale = record.scale,
            .color = record.color,
            .extra = record.extra};
}

VatMesh sprite_quad(const Module& billboard) {
    const Quantity* pivot = billboard.get(keys::billboard::pivot);
    const glm::vec2 centre = pivot != nullptr ? -glm::vec2{pivot->base} : glm::vec2{0};
    VatMesh quad{.indices = {0, 2, 1, 1, 2, 3}};
    for (const glm::vec2 uv : {glm::vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        const glm::vec2 corner{uv.x - 0.5, 0.5 - uv.y};
        // As in Mote, the normals bend outward, so that the sprite is lit like a sphere.
        quad.vertices.push_back(
            {{centre + corner, 0}, glm::normalize(glm::vec3{2.0F * corner, 0.6}), uv});
    }
    return quad;
}

/// Builds a mesh in which triangles share their equal vertices.
class MeshIndexer {
public:
    VatMesh mesh;

    void add_triangle(std::span<const CornerRecord> corners) {
        if (std::ranges::any_of(corners, [](const CornerRecord& one) { return one.point < 0; })) {
            return;
        }
        for (const CornerRecord& corner : corners) {
            const VatVertex vertex{corner.position,
                                   corner.normal,
                                   corner.uv,
                                   corner.color,
                                   static_cast<std::uint32_t>(corner.point),
                                   corner.surface,
                                   folded_flags(corner.hidden_by)};
            const auto [entry, is_new] = indices_.try_emplace(
                std::bit_cast<Words>(vertex), static_cast<std::uint32_t>(mesh.vertices.size()));
            if (is_new) {
                mesh.vertices.push_back(vertex);
            }
            mesh.indices.push_back(entry->second);
        }
    }

private:
    using Words = std::array<std::uint32_t, sizeof(VatVertex) / sizeof(std::uint32_t)>;

    std::map<Words, std::uint32_t> indices_;
};

} // namespace

bool VatReader::can_read(const Module& renderer, const Module& shape) {
    return (renderer.is(module_ids::billboard) || renderer.is(module_ids::mesh) ||
            renderer.is(module_ids::pieces) || renderer.is(module_ids::fabric)) &&
           renderer.fits_shape(shape);
}

VatReader::VatReader(const Simulation& simulation, const RunningEmitter& emitter,
                     const CompiledRenderer& renderer, int flipbook_frames)
    : simulation_(simulation), emitter_(emitter), renderer_(renderer),
      flipbook_frames_(flipbook_frames), points_(program_of("export/vat_points.comp")),
      targets_(simulation.device(), {1, 1}), instances_(simulation.device()) {}

gpu::SharedProgram VatReader::program_of(std::string_view pass) const {
    const CompiledEmitter& own = emitter_.compiled();
    return simulation_.device().shared_program(
        assemble({pass}, renderer_.generated_code,
                 own.follows_teleports || own.static_particles ? "DRAWN_AT_TELEPORT" : ""));
}

std::uint32_t VatReader::group_size() const {
    return renderer_.module.type->needs_shape ? emitter_.compiled().birth_group : 1;
}

std::uint32_t VatReader::corners_per_point(AssetProvider& assets) const {
    const Module& shape = emitter_.compiled().shape;
    if (renderer_.module.is(module_ids::fabric)) {
        return 3 * emitter_.compiled().spring_mesh.value_or(SpringMesh{}).faces;
    }
    if (renderer_.module.is(module_ids::pieces)) {
        const auto table =
            or_fail(assets.pieces(requested_asset(shape, keys::fracture::mesh),
                                  fracture_settings_of(shape).value_or(FractureSettings{})));
        return static_cast<std::uint32_t>(table->front().y);
    }
    const auto table = or_fail(
        assets.table(requested_asset(renderer_.module, keys::mesh::mesh), AssetUse::Vertices));
    return static_cast<std::uint32_t>(table->front().x);
}

VatMesh VatReader::read_mesh(AssetProvider& assets) const {
    if (renderer_.module.is(module_ids::billboard)) {
        return sprite_quad(renderer_.module);
    }
    constexpr std::uint32_t batch_corners = 3 * 16384;
    const std::uint32_t each = corners_per_point(assets);
    const std::uint32_t total = each * group_size();
    const gpu::SharedProgram program = program_of("export/vat_corners.comp");
    const gpu::Buffer batch{simulation_.device(), gpu::Texel::Uvec4,
                            batch_corners * sizeof(CornerRecord) / sizeof(glm::uvec4)};
    MeshIndexer indexer;
    for (std::uint32_t done = 0; done < total; done += batch_corners) {
        const std::uint32_t count = std::min(total - done, batch_corners);
        gpu::Pass pass{*program};
        emitter_.bind_for_reading(pass, simulation_.buffers())
            .writes("Records", batch)
            .set("first_corner", done)
            .set("corner_count", count)
            .set("corners_per_point", each)
            .set("spring_batches", emitter_.compiled().spring_mesh.value_or(SpringMesh{}).batches)
            .dispatch(divide_up(count, mote::group_size));
        const std::vector<CornerRecord> corners = batch.read<CornerRecord>(0, count);
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            indexer.add_triangle(std::span{corners}.subspan(first, 3));
        }
    }
    return std::move(indexer.mesh);
}

Image VatReader::read_gradient_map() const {
    constexpr std::uint32_t count = 256;
    const gpu::SharedProgram program = program_of("export/vat_gradient.comp");
    const gpu::Buffer samples{simulation_.device(), gpu::Texel::Uvec4, count};
    gpu::Pass pass{*program};
    emitter_.bind_for_reading(pass, simulation_.buffers())
        .writes("samples", samples)
        .set("sample_count", count)
        .dispatch(1);
    return {.size = {count, 1}, .pixels = samples.read<glm::vec4>(0, count)};
}

VatMode VatReader::mode_of(const VatMesh& mesh) const {
    using Facing = keys::billboard::Facing;
    if (renderer_.module.is(module_ids::fabric)) {
        // Only a rope's vertices are beside their points.
        const bool is_rope = !mesh.vertices.empty() && mesh.vertices.front().position.x != 0;
        return is_rope ? VatMode::AxisSprite : VatMode::Cloth;
    }
    if (!renderer_.module.is(module_ids::billboard)) {
        return VatMode::Rigid;
    }
    const Facing facing = renderer_.module.get(keys::billboard::facing);
    return facing == Facing::Camera                               ? VatMode::CameraSprite
           : facing == Facing::Velocity || facing == Facing::Axis ? VatMode::AxisSprite
                                                                  : VatMode::PlaneSprite;
}

std::vector<VatReader::Sample> VatReader::read_points() {
    constexpr std::uint32_t batch_pages = 256;
    constexpr std::size_t texels_per_page = page_size * sizeof(PointRecord) / sizeof(glm::uvec4);
    const PoolSlice slice = read_slice(simulation_, emitter_, {});
    const gpu::Buffer batch{simulation_.device(), gpu::Texel::Uvec4,
                            std::min(slice.used, batch_pages) * texels_per_page};
    const View view{simulation_.effect().camera, targets_.size()};
    instances_.arrange({InstanceView{}}, simulation_, view);

    std::vector<Sample> samples;
    for (std::uint32_t done = 0; done < slice.used; done += batch_pages) {
        const std::uint32_t pages = std::min(slice.used - done, batch_pages);
        gpu::Pass pass{*points_};
        emitter_.bind_for_reading(instances_.bind(targets_.bind(pass, view)), simulation_.buffers())
            .writes("Records", batch)
            .set("first_list_index", slice.list_first + done)
            .set("frame_count", static_cast<float>(flipbook_frames_))
            .dispatch(pages);
        for (const PointRecord& record :
             batch.read<PointRecord>(0, std::size_t{pages} * page_size)) {
            if (record.visible != 0) {
                samples.push_back({record.birth, to_vat_point(record)});
            }
        }
    }
    return samples;
}

} // namespace mote
