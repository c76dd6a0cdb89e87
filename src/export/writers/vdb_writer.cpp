#include "export/writers/vdb_writer.hpp"

#ifdef MOTE_OPENVDB

#include <glm/gtc/type_ptr.hpp>
#include <openvdb/io/File.h>
#include <openvdb/openvdb.h>

#include <algorithm>

namespace mote {
namespace {

class OpenVdbWriter final : public VdbWriter {
public:
    OpenVdbWriter() { openvdb::initialize(); }

    void add_fog(const Slice& slice, std::span<const float> values) override {
        auto& grid = grid_of<openvdb::FloatGrid>(slice);
        grid.setGridClass(openvdb::GRID_FOG_VOLUME);
        fill(grid, slice, values, [](float value) { return value; });
    }

    void add_vectors(const Slice& slice, std::span<const glm::vec3> values) override {
        auto& grid = grid_of<openvdb::Vec3SGrid>(slice);
        grid.setVectorType(openvdb::VEC_CONTRAVARIANT_RELATIVE);
        fill(grid, slice, values, [](glm::vec3 v) { return openvdb::Vec3s{v.x, v.y, v.z}; });
    }

    [[nodiscard]] Result<> write(const std::filesystem::path& path) override try {
        openvdb::io::File file{path.string()};
        file.write(std::exchange(grids_, {}));
        // OpenVDB ignores a failed write, so only reading the file shows that it is whole.
        file.open(false);
        static_cast<void>(file.getGrids());
        return {};
    } catch (const openvdb::Exception& error) {
        return fail({.cause = error.what()});
    }

private:
    template <class Grid>
    Grid& grid_of(const Slice& slice) {
        if (const auto found = openvdb::findGridByName(grids_, slice.grid)) {
            return static_cast<Grid&>(*found);
        }
        const auto grid = Grid::create();
        grid->setName(slice.grid);
        grid->setCreator("Mote");
        // OpenVDB's vectors are rows, so its matrices have the same layout as GLM's.
        grid->setTransform(openvdb::math::Transform::createLinearTransform(
            openvdb::Mat4d{glm::value_ptr(slice.index_to_world)}));
        grids_.push_back(grid);
        return *grid;
    }

    template <class Grid, class Value, class Convert>
    static void fill(Grid& grid, const Slice& slice, std::span<const Value> values,
                     const Convert& convert) {
        auto voxels = grid.getAccessor();
        for (int index = 0; const Value& value : values) {
            if (value != Value{0}) {
                voxels.setValue({index % slice.width, index / slice.width, slice.z},
                                convert(value));
            }
            ++index;
        }
    }

    openvdb::GridPtrVec grids_;
};

} // namespace

std::unique_ptr<VdbWriter> make_vdb_writer() {
    return std::make_unique<OpenVdbWriter>();
}

} // namespace mote

#else

std::unique_ptr<mote::VdbWriter> mote::make_vdb_writer() {
    return nullptr;
}

#endif
