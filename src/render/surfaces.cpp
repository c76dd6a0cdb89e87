#include "render/surfaces.hpp"

#include "compiler/constants.hpp"
#include "render/forests.hpp"

#include <climits>

namespace mote {
namespace {

/// Empty where any order will do.
std::string_view order_of(const Batch& batch) {
    if (batch.drawing() == Drawing::Strips) {
        return "BY_STRAND";
    }
    return batch.blends("alpha") || batch.blends("premultiplied") ? "BY_DEPTH" : "";
}

/// The pages of trees have no gaps to close, so only an order calls for a sort.
bool in_slot_order(const Batch& batch) {
    return batch.drawing() == Drawing::Trees && order_of(batch).empty();
}

const gl::Program& keying(const Batch& batch) {
    return batch.program({"draw/keys.comp"}, order_of(batch));
}

const gl::Program& painting(const Batch& batch, std::optional<Chart> chart = {}) {
    std::string flags = chart == Chart::Layers   ? " COUNTING"
                        : chart                  ? " MOTION"
                        : batch.blends("cutout") ? " CUTOUT"
                                                 : "";
    flags += batch.texture && batch.texture->frame_count > 1 ? " BLENDS_FRAMES" : "";
    flags += batch.lighting_flags;
    switch (batch.drawing()) {
    case Drawing::Strips:
        return batch.program({"draw/strip.vert", "draw/strip.geom", "draw/surface.frag"},
                             "STRIP" + flags);
    case Drawing::Strands:
        return batch.program({"draw/strand.vert", "draw/surface.frag"}, "STRIP PRELIT" + flags);
    case Drawing::Trees:
        return batch.program({"forest/sprig.vert", "draw/surface.frag"},
                             (in_slot_order(batch) ? "PRELIT IN_SLOT_ORDER" : "PRELIT") + flags);
    case Drawing::Meshes:
        return batch.program({"draw/mesh.vert", "draw/surface.frag"}, "MESH" + flags);
    default: return batch.program({"draw/quad.vert", "draw/quad.geom", "draw/surface.frag"}, flags);
    }
}

/// Null unless it is drawn from knots.
const gl::Program* knotting(const Batch& batch) {
    return batch.drawing() == Drawing::Strands
               ? &batch.program({"draw/trace.comp"}, batch.lighting_flags)
           : batch.drawing() == Drawing::Trees
               ? &batch.program({"forest/sprig.comp"}, batch.lighting_flags)
               : nullptr;
}

/// How many texels of the knots a particle has.
GLuint edges_of(const Batch& batch) {
    return batch.drawing() == Drawing::Trees
               ? 3
               : 2 * static_cast<GLuint>(batch.setting("segments") + 1);
}

GLenum primitive_of(const Batch& batch) {
    switch (batch.drawing()) {
    case Drawing::Strips: return GL_LINE_STRIP_ADJACENCY;
    case Drawing::Strands: return GL_TRIANGLE_STRIP;
    case Drawing::Trees:
    case Drawing::Meshes: return GL_TRIANGLES;
    default: return GL_POINTS;
    }
}

GLuint vertices_each(const Batch& batch) {
    switch (batch.drawing()) {
    case Drawing::Strands: return edges_of(batch) + 2;
    case Drawing::Trees: return 3;
    case Drawing::Meshes: return batch.mesh_vertices;
    default: return 1;
    }
}

gl::Blend blend_of(const Batch& batch) {
    if (batch.blends("cutout")) {
        return gl::Blend::Nearest;
    }
    return batch.blends("multiply") ? gl::Blend::Multiply : gl::Blend::Over;
}

} // namespace

Surfaces::Surfaces(gl::Device& device)
    : sorter_(device), commanding_(device.program(assemble({"draw/command.comp"}))),
      commanding_all_(device.program(assemble({"draw/command.comp"}, {}, "IN_SLOT_ORDER"))),
      counts_(device, gl::Texel::Uint, 2), command_(device, gl::Texel::Uvec4, 1) {}

void Surfaces::prepare_order(const Batch& batch) {
    if (!in_slot_order(batch)) {
        static_cast<void>(keying(batch));
    }
}

void Surfaces::prepare(const Batch& batch) {
    prepare_order(batch);
    static_cast<void>(painting(batch));
    static_cast<void>(knotting(batch));
}

void Surfaces::command(const Batch& batch, const Shot& shot, const gl::Buffer& pages) {
    // A small instance leaves most of a GPU's threads idle. One run must still be counted in an
    // int.
    const bool instanced = batch.drawing() == Drawing::Meshes &&
                           batch.emitter(shot).pool().slot_count() * batch.mesh_vertices > INT_MAX;
    gl::Pass{in_slot_order(batch) ? commanding_all_ : commanding_}
        .reads("counts", counts_)
        .reads("live_list", pages)
        .set("each", vertices_each(batch))
        .set("instanced", instanced ? 1U : 0U)
        .set("padding", batch.drawing() == Drawing::Strips ? 2U : 0U)
        .writes("Command", command_)
        .dispatch(1);
}

Surfaces::Order Surfaces::arrange(const Batch& batch, const Shot& shot, const gl::Buffer& pages) {
    const Pool& pool = batch.emitter(shot).pool();
    const gl::Buffer& pairs = sorter_.unsorted(pool.slot_count());
    counts_.clear();
    gl::Pass keys{keying(batch)};
    batch.bind(keys, shot, pages).writes("pairs", pairs).writes("Counts", counts_).dispatch(pages);
    // Without an order, one bit is enough to move the unseen to the end.
    const gl::Buffer& order = sorter_.sort(counts_, order_of(batch).empty() ? 1 : 32);

    command(batch, shot, pages);
    return {order, command_};
}

Surfaces::Supply Surfaces::ready(const Batch& batch, const Shot& shot, const Lighting& lighting) {
    const Pool& pool = batch.emitter(shot).pool();
    const gl::Buffer& pages =
        batch.forest ? batch.forest->cull(batch, shot, lighting) : pool.live_list();
    if (in_slot_order(batch)) {
        command(batch, shot, pages);
    }
    const gl::Buffer& order = in_slot_order(batch) ? pages : arrange(batch, shot, pages).slots;
    const auto bind = [this, &batch, &shot, &lighting, &pages,
                       &order](gl::Pass& pass) -> gl::Pass& {
        return batch.bind(lighting.bind(pass), shot, pages)
            .reads("draw_order", order)
            .reads("counts", counts_)
            .set("mesh_vertices", batch.mesh_vertices);
    };
    if (const gl::Program* program = knotting(batch)) {
        gl::reserve(knots_, shot.simulation.device(), gl::Texel::Uvec4,
                    pool.slot_count() * edges_of(batch));
        gl::Pass trace{*program};
        bind(trace).writes("knots", knots_).dispatch(pages);
    }
    return [this, bind](gl::Pass& pass) -> gl::Pass& { return bind(pass).reads("knots", knots_); };
}

void Surfaces::chart(Chart figure, const Batch& batch, const Shot& shot, const Lighting& lighting) {
    const Supply supply = ready(batch, shot, lighting);
    gl::Pass paint{painting(batch, figure)};
    supply(paint).draw(primitive_of(batch), shot.canvas.light(), gl::Blend::Add, command_);
}

void Surfaces::draw(const Batch& batch, const Shot& shot, const Lighting& lighting) {
    const Supply supply = ready(batch, shot, lighting);
    const Canvas& canvas = shot.canvas;
    const gl::Target& target = batch.blends("distort")  ? canvas.distortion()
                               : batch.blends("cutout") ? canvas.light_with_depth()
                                                        : canvas.light();
    const bool meshes = batch.drawing() == Drawing::Meshes;
    // A see-through mesh shows its far side first.
    for (const GLuint hidden_side :
         meshes && !order_of(batch).empty() ? std::vector{1U, 2U} : std::vector{0U}) {
        gl::Pass paint{painting(batch)};
        supply(paint)
            .set("hidden_side", hidden_side)
            .draw(primitive_of(batch), target, blend_of(batch), command_);
    }
}

} // namespace mote
