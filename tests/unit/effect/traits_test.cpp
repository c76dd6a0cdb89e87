#include "effect/catalogue/module_file.hpp"
#include "effect/catalogue/module_header.hpp"
#include "support/folder.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

std::string module_with(std::string_view members) {
    return std::string{R"(/* {"id": "a", "stage": "force", "description": "", )"}.append(members) +
           "} */";
}

TEST(Traits, AHeaderIsRefusedIfItLacksAKeyThatTheCodeWouldRead) {
    EXPECT_THAT(to_string(parse_module_type(module_with(R"("traits": ["scales_size"])")).error()),
                HasSubstr(R"(this trait needs the parameter "scale")"));
    EXPECT_THAT(to_string(parse_module_type(module_with(R"("fast_path": ["sclae"])")).error()),
                HasSubstr("fast_path[0]"));
}

TEST(Traits, AUserModuleCannotHaveTraits) {
    const Folder folder;
    folder.write("a.glsl", module_with(R"("traits": ["liquid"])"));
    EXPECT_THAT(to_string(load_module_file(folder.path(), "a.glsl").error()),
                HasSubstr("only Mote's own modules"));
}

TEST(FastPath, IsDisabledByAnyKeyThatTheHeaderDoesNotList) {
    Module billboard{module_ids::billboard};
    billboard["motion_blur"] = Quantity::constant(2);
    billboard["texture"] = std::string{"builtin:glow"};
    EXPECT_TRUE(billboard.takes_fast_path());
    billboard["aspect"] = Quantity::constant(2);
    EXPECT_FALSE(billboard.takes_fast_path());

    ModuleType extended = *billboard.type;
    extended.parameters.push_back({.name = "new_key", .default_value = Quantity::constant(0)});
    Module later{std::make_shared<const ModuleType>(extended)};
    EXPECT_TRUE(later.takes_fast_path());
    later["new_key"] = Quantity::constant(1);
    EXPECT_FALSE(later.takes_fast_path());
    EXPECT_FALSE(Module{module_ids::point_sprite}.takes_fast_path());
}

} // namespace
} // namespace mote::test
