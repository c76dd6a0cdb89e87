#include "support/interchange_files.hpp"
#include "unit/assets/character_files.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace mote::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using FbxVectors = std::vector<std::pair<std::string, std::array<double, 3>>>;

/// An FBX file in centimetres, of a triangle on the node "arm".
struct AnimatedFbx : FbxScene {
    static constexpr std::int64_t arm = 1;
    static constexpr std::int64_t geometry = 2;
    static constexpr std::int64_t layer = 4;
    static constexpr std::int64_t second = 46'186'158'000;
    std::int64_t last_id = 10;

    explicit AnimatedFbx(const FbxVectors& vectors = {}) : FbxScene{.centimetres = 1} {
        add_node(arm, "arm", "Mesh", 0, vectors);
        add_geometry(geometry, arm, {0, 0, 0, 100, 0, 0, 0, 200, 0}, {0, 1, ~2});
    }

    void add_take(std::int64_t start, std::int64_t stop) {
        add("AnimationStack", 3, "AnimStack::swing", "", 0,
            {{"Properties70",
              {},
              {{"P", {"LocalStart", "KTime", "Time", "", start * second}},
               {"P", {"LocalStop", "KTime", "Time", "", stop * second}}}}});
        add("AnimationLayer", layer, "AnimLayer::", "", 3);
    }

    /// Each curve has a key at 2 s and at 3 s.
    void animate(std::int64_t target, const std::string& property,
                 const std::map<std::string, std::vector<double>>& curves) {
        const std::int64_t node = ++last_id;
        add("AnimationCurveNode", node, "AnimCurveNode::", "", layer);
        connections.push_back({"C", {"OP", node, target, property}});
        for (const auto& [component, values] : curves) {
            objects.push_back({"AnimationCurve",
                               {++last_id, "AnimCurve::", ""},
                               {{"KeyTime", {std::vector<double>{2 * second, 3 * second}}},
                                {"KeyValueFloat", {values}}}});
            connections.push_back({"C", {"OP", last_id, node, "d|" + component}});
        }
    }

    std::int64_t add_deformer() {
        add("Deformer", ++last_id, "Deformer::", "BlendShape", geometry);
        return last_id;
    }

    /// Each shape raises one corner to a height.
    std::int64_t add_channel(std::int64_t deformer, const std::string& name, double percent,
                             int corner, const std::vector<double>& heights) {
        const std::int64_t channel = ++last_id;
        add("Deformer", channel, "SubDeformer::" + name, "BlendShapeChannel", deformer,
            {{"DeformPercent", {percent}}});
        for (const double height : heights) {
            add("Geometry", ++last_id, "Geometry::shape", "Shape", channel,
                {{"Indexes", {std::vector{corner}}},
                 {"Vertices", {std::vector<double>{0, 0, height}}},
                 {"Normals", {std::vector<double>(3)}}});
        }
        return channel;
    }
};

glm::mat4 fbx_move(float x, float y, float z) {
    return glm::translate(glm::mat4{1}, {x, y, z});
}

glm::mat4 fbx_turn(float degrees, int axis) {
    return glm::rotate(glm::mat4{1}, glm::radians(degrees), glm::mat3{1}[axis]);
}

std::vector<glm::vec3> arm_corners(const glm::mat4& transform) {
    std::vector<glm::vec3> corners{transform[3], transform * glm::vec4{1, 0, 0, 1},
                                   transform * glm::vec4{0, 2, 0, 1}};
    if (glm::determinant(transform) < 0) {
        std::swap(corners[1], corners[2]);
    }
    return corners;
}

TEST_F(CharacterFiles, FbxPreAndPostRotationsAreFoldedIntoTheBone) {
    for (const double scale : {2.0, -2.0}) {
        AnimatedFbx fbx{{{"Lcl Translation", {100, 0, 0}},
                         {"PreRotation", {30, 0, 0}},
                         {"PostRotation", {0, 40, 0}},
                         {"Lcl Scaling", {scale, 1, 1}}}};
        fbx.set("UpAxis", 2);
        fbx.set("FrontAxis", 1);
        fbx.set("FrontAxisSign", -1);
        fbx.add_take(2, 3);
        fbx.animate(fbx.arm, "Lcl Rotation", {{"Z", {0, 80}}});
        const Character character = load("a.fbx", fbx.file());
        EXPECT_THAT(names_of_parts(character.bones), ElementsAre("arm"));
        EXPECT_THAT(names_of_parts(character.clips), ElementsAre("swing"));
        EXPECT_FLOAT_EQ(character.clips[0].duration, 1);
        EXPECT_THAT(omitted, IsEmpty());
        for (const float t : {0.0F, 0.3F, 1.0F}) {
            expect_posed_corners(character, t,
                                 arm_corners(fbx_turn(-90, 0) * fbx_move(1, 0, 0) *
                                             fbx_turn(30, 0) * fbx_turn(80 * t, 2) *
                                             fbx_turn(-40, 1) *
                                             glm::scale(glm::mat4{1}, {scale, 1, 1})));
        }
    }
}

TEST_F(CharacterFiles, AnFbxBoneTurnsAboutItsPivotAndOnlyItsMeshHasTheGeometricOffset) {
    AnimatedFbx fbx{{{"Lcl Translation", {0, 0, 100}},
                     {"RotationPivot", {0, 50, 0}},
                     {"PreRotation", {30, 0, 0}},
                     {"GeometricTranslation", {300, 0, 0}}}};
    fbx.add_node(5, "socket", "Null", fbx.arm, {{"Lcl Translation", {0, 100, 0}}});
    fbx.add_take(2, 3);
    fbx.animate(fbx.arm, "Lcl Rotation", {{"Z", {0, 90}}});
    const Character character = load("a.fbx", fbx.file());
    ASSERT_THAT(names_of_parts(character.bones), ElementsAre("arm", "socket"));
    for (const float t : {0.0F, 0.3F, 1.0F}) {
        const glm::mat4 arm =
            fbx_move(0, 0.5F, 1) * fbx_turn(30, 0) * fbx_turn(90 * t, 2) * fbx_move(0, -0.5F, 0);
        expect_posed_corners(character, t, arm_corners(arm * fbx_move(3, 0, 0)));
        EXPECT_LT(
            glm::distance(first_clip_pose(character, t).bones[1][3], arm * glm::vec4{0, 1, 0, 1}),
            1e-4);
    }
}

TEST_F(CharacterFiles, ALeftHandedFbxIsMirroredAsItMoves) {
    AnimatedFbx fbx;
    fbx.set("FrontAxisSign", -1);
    fbx.add_take(2, 3);
    fbx.animate(fbx.arm, "Lcl Translation", {{"Z", {0, 400}}});
    expect_posed_corners(load("a.fbx", fbx.file()), 0.5F, {{0, 0, -2}, {0, 2, -2}, {1, 0, -2}});
}

TEST_F(CharacterFiles, AnFbxPartThatGrowsFromNothingDoesNotSpin) {
    AnimatedFbx fbx{{{"Lcl Rotation", {0, 70, 0}}}};
    fbx.add_take(2, 3);
    fbx.animate(fbx.arm, "Lcl Scaling", {{"X", {0, 1}}, {"Y", {0, 1}}, {"Z", {0, 1}}});
    expect_posed_corners(load("a.fbx", fbx.file()), 0.5F,
                         arm_corners(glm::scale(fbx_turn(70, 1), glm::vec3{0.5})));
}

TEST_F(CharacterFiles, FbxMorphTargetsHaveTheirWeightsAndTheirFullShapes) {
    AnimatedFbx fbx;
    const std::int64_t deformer = fbx.add_deformer();
    fbx.add_channel(deformer, "frown", 25, 0, {10, 400});
    const std::int64_t smile = fbx.add_channel(deformer, "smile", 0, 1, {200});
    for (const FbxForm form : fbx_forms) {
        const Character character = load("a.fbx", fbx.file(form));
        EXPECT_THAT(names_of_parts(character.morph_targets), ElementsAre("frown", "smile"));
        expect_posed_corners(character, 0, {{0, 0, 1}, {1, 0, 0}, {0, 2, 0}});
        EXPECT_THAT(omitted, ElementsAre(HasSubstr("in-between")));
    }

    fbx.add_take(0, 0); // A take that declares no range spans its keys.
    fbx.animate(smile, "DeformPercent", {{"DeformPercent", {0, 100}}});
    const Character character = load("a.fbx", fbx.file());
    EXPECT_FLOAT_EQ(character.clips.at(0).duration, 1);
    expect_posed_corners(character, 0.75F, {{0, 0, 1}, {1, 0, 1.5}, {0, 2, 0}});

    fbx.add_channel(fbx.add_deformer(), "blink", 50, 2, {200});
    expect_posed_corners(load("a.fbx", fbx.file()), 0.75F, {{0, 0, 1}, {1, 0, 0}, {0, 2, 1}});
    EXPECT_THAT(omitted, testing::Contains(HasSubstr("several blend shape deformers")));
}

TEST_F(CharacterFiles, FbxNodesThatShareANameStayAtRest) {
    AnimatedFbx fbx;
    fbx.add_node(5, "arm", "Null", 0);
    fbx.add_channel(fbx.add_deformer(), "smile", 100, 1, {200});
    fbx.add_take(2, 3);
    fbx.animate(5, "Lcl Translation", {{"Z", {0, 400}}});
    expect_posed_corners(load("a.fbx", fbx.file()), 1, arm_corners(glm::mat4{1}));
    EXPECT_THAT(omitted, ElementsAre("animations of nodes that share a name",
                                     "morph targets of nodes that share a name"));
}

} // namespace
} // namespace mote::test
