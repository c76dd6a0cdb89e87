find_package(GTest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(mote_test_support STATIC ${support})
target_include_directories(mote_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mote_test_support PUBLIC mote_internals mote_editor mote_headless GTest::gmock_main ZLIB::ZLIB)
target_compile_definitions(mote_test_support PUBLIC
  MOTE_PROGRAM="$<TARGET_FILE:mote>"
  MOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  MOTE_KEY_LIST_DIR="${PROJECT_BINARY_DIR}/tested-keys"
  MOTE_SHADER_DUMP_DIR="${PROJECT_BINARY_DIR}/generated-shaders")
# The tests' own time is spent in the driver, so optimising them would only slow the build.
target_compile_options(mote_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
# Tests name keys by their literals, as a file does, so that renaming a released key fails them.
target_compile_options(mote_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-deprecated-declarations>)

# Each top folder is one executable, so that its tests share a context and its compiled programs.
function(mote_suite name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  # A preload library replaces functions of the C library, so it must stay out of the suite.
  list(FILTER sources EXCLUDE REGEX "/tests/${name}/preload/")
  add_executable(mote_${name}_tests ${sources})
  target_link_libraries(mote_${name}_tests PRIVATE mote_test_support ${ARGN})
  add_dependencies(mote_${name}_tests mote mote_shared)
endfunction()

# Compiling shaders takes most of the time, on one core. GALLIVM_PERF makes llvmpipe do it sooner.
function(mote_run name suite)
  cmake_parse_arguments(PARSE_ARGV 2 run "" "" "WITH;UNDER")
  add_test(NAME ${name} COMMAND ${run_UNDER} $<TARGET_FILE:mote_${suite}_tests>)
  set_tests_properties(${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT "MOTE_TEST=${name};MOTE_CHECK_GL=1;${run_WITH}")
endfunction()

find_package(spirv_cross_glsl CONFIG REQUIRED)
find_package(spirv_cross_hlsl CONFIG REQUIRED)
find_package(spirv_cross_msl CONFIG REQUIRED)
mote_suite(backends spirv-cross-hlsl spirv-cross-msl spirv-cross-glsl SPIRV-Tools-opt)
mote_suite(cli PkgConfig::stb "${MOTE_TINYEXR_LIBRARY}")
mote_suite(gpu)
mote_suite(keys)
mote_suite(package)
mote_suite(reference)
mote_suite(runtime)
mote_suite(export PkgConfig::stb "${MOTE_TINYEXR_LIBRARY}")
add_library(mote_kill_at_call MODULE export/preload/kill_at_call.cpp)
target_link_libraries(mote_kill_at_call PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(mote_export_tests PRIVATE MOTE_KILL_AT_CALL="$<TARGET_FILE:mote_kill_at_call>")
add_dependencies(mote_export_tests mote_kill_at_call)
mote_suite(unit PkgConfig::stb assimp::assimp nlohmann_json::nlohmann_json PkgConfig::OpenEXR)
target_sources(mote_unit_tests PRIVATE fuzz/readers.cpp "${PROJECT_SOURCE_DIR}/tools/generate_assets/tiling_noise.cpp")
target_include_directories(mote_unit_tests PRIVATE "${PROJECT_SOURCE_DIR}/tools")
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
if(MOTE_GODOT_INTERFACE)
  mote_suite(godot nlohmann_json::nlohmann_json)
  set_target_properties(mote_godot_tests PROPERTIES EXCLUDE_FROM_ALL ON)
  add_dependencies(mote_godot_tests mote_godot_zip)
  target_compile_definitions(mote_godot_tests PRIVATE
    MOTE_GODOT_ZIP="${MOTE_GODOT_ZIP}" MOTE_GODOT_DEMO_ZIP="${MOTE_GODOT_DEMO_ZIP}"
    MOTE_GODOT_HOME="${PROJECT_BINARY_DIR}/godot-tests")
endif()
