# The suites that need a shell or Linux's own tools, and how each suite is run.
add_subdirectory("${PROJECT_SOURCE_DIR}/examples/game" "${PROJECT_BINARY_DIR}/examples/game")

find_package(spirv_cross_glsl CONFIG REQUIRED)
find_package(spirv_cross_hlsl CONFIG REQUIRED)
find_package(spirv_cross_msl CONFIG REQUIRED)
mote_suite(backends spirv-cross-hlsl spirv-cross-msl spirv-cross-glsl SPIRV-Tools-opt)
mote_suite(cli mote_stb "${MOTE_TINYEXR_LIBRARY}")
mote_suite(gpu)
mote_suite(keys)
mote_suite(package)
mote_suite(export mote_stb "${MOTE_TINYEXR_LIBRARY}" assimp::assimp)
add_library(mote_kill_at_call MODULE export/preload/kill_at_call.cpp)
target_link_libraries(mote_kill_at_call PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(mote_export_tests PRIVATE MOTE_KILL_AT_CALL="$<TARGET_FILE:mote_kill_at_call>")
add_dependencies(mote_export_tests mote_kill_at_call)
mote_suite(editor)

# The shader compiler is about a sixth quicker with this allocator. The sanitizers need their own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  find_library(MOTE_MIMALLOC_LIBRARY mimalloc REQUIRED)
  set(quick_heap "LD_PRELOAD=${MOTE_MIMALLOC_LIBRARY}")
endif()

# The longest first.
mote_run(reference reference WITH ${quick_heap} GALLIVM_PERF=nopt GTEST_FILTER=-Effects/BothApis.*:*/frozen_*)
mote_run(gpu_rest gpu WITH ${quick_heap} GALLIVM_PERF=nopt GTEST_FILTER=-Endurance.* GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=1)
mote_run(editor editor UNDER "${PROJECT_SOURCE_DIR}/scripts/lib/virtual-screen" WITH ${quick_heap} "XVFB_OPTIONS=-nocursor -fbdir .")
mote_run(gpu gpu WITH ${quick_heap} GALLIVM_PERF=nopt GTEST_FILTER=-Endurance.* GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=0)
mote_run(reference_frozen reference WITH ${quick_heap} GALLIVM_PERF=nopt GTEST_FILTER=*Recorded*/frozen_*)
mote_run(backends backends WITH ${quick_heap} GALLIVM_PERF=nopt)
# It measures the C library's own heap.
mote_run(endurance gpu WITH GALLIVM_PERF=nopt GTEST_FILTER=Endurance.*)
mote_run(export export WITH GALLIVM_PERF=nopt)
if(MOTE_INSTALL)
  mote_run(package package WITH GALLIVM_PERF=nopt)
endif()
mote_run(runtime runtime WITH ${quick_heap} GALLIVM_PERF=nopt)
# It follows the first run, whose shaders the driver has then cached.
mote_run(runtime_late_fences runtime WITH GALLIVM_PERF=nopt MOTE_FENCE_DELAY=2)
set_tests_properties(runtime_late_fences PROPERTIES DEPENDS runtime)
# scripts/test-vulkan runs these two suites in full.
mote_run(reference_vulkan reference WITH GALLIVM_PERF=nopt MOTE_TEST_API=vulkan GTEST_FILTER=*/flag:*/ball_pit:*/magic_ribbons:*/frozen_materials:*/frozen_characters)
mote_run(gpu_vulkan gpu WITH GALLIVM_PERF=nopt MOTE_TEST_API=vulkan MOTE_RANDOM_EFFECTS=1 GTEST_FILTER=RandomEffects.*)
mote_run(unit unit)
mote_run(cli cli)

# The reference suite is not counted: its presets set keys without a test of what they do.
set(counted_suites gpu gpu_rest runtime export backends)
list(JOIN counted_suites "\",\"" quoted_suites)
target_compile_definitions(mote_keys_tests PRIVATE MOTE_COUNTED_SUITES="${quoted_suites}")
mote_run(keys keys)
set_tests_properties(${counted_suites} PROPERTIES FIXTURES_SETUP key_lists)
set_tests_properties(keys PROPERTIES FIXTURES_REQUIRED key_lists)

# scripts/platforms builds and runs these, which need Godot 4.
if(MOTE_GODOT_WINDOWS_LIBRARY)
  mote_suite(godot nlohmann_json::nlohmann_json)
  set_target_properties(mote_godot_tests PROPERTIES EXCLUDE_FROM_ALL ON)
  add_dependencies(mote_godot_tests mote_godot_zip)
  target_compile_definitions(mote_godot_tests PRIVATE
    MOTE_GODOT_ZIP="${MOTE_GODOT_ZIP}" MOTE_GODOT_DEMO_ZIP="${MOTE_GODOT_DEMO_ZIP}"
    MOTE_GODOT_HOME="${PROJECT_BINARY_DIR}/godot-tests")
endif()

# scripts/platforms also runs these, which drive the Windows packages under Wine.
mote_suite(wine)
set_target_properties(mote_wine_tests PROPERTIES EXCLUDE_FROM_ALL ON)
target_sources(mote_wine_tests PRIVATE editor/editor_driver.cpp)
