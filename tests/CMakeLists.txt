find_package(GTest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(mote_test_support STATIC ${support})
target_include_directories(mote_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mote_test_support PUBLIC mote_internals mote_editor mote_headless GTest::gmock_main)
target_compile_definitions(mote_test_support PUBLIC
  MOTE_PROGRAM="$<TARGET_FILE:mote>"
  MOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  MOTE_SHADER_DUMP_DIR="${PROJECT_BINARY_DIR}/generated-shaders")
# The tests' own time is spent in the driver, so optimising them would only slow the build.
target_compile_options(mote_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

# One process for each folder, so that its tests share a context and its compiled programs.
function(mote_suite name)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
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

mote_suite(cli PkgConfig::stb "${MOTE_TINYEXR_LIBRARY}")
mote_suite(gpu)
mote_suite(library)
mote_suite(package)
mote_suite(shipping PkgConfig::stb "${MOTE_TINYEXR_LIBRARY}")
mote_suite(unit PkgConfig::stb assimp::assimp nlohmann_json::nlohmann_json)
target_sources(mote_unit_tests PRIVATE fuzz/readers.cpp)
mote_suite(window)

# The longest first.
mote_run(presets library WITH GALLIVM_PERF=nopt GTEST_FILTER=Presets.*)
mote_run(gpu_rest gpu WITH GALLIVM_PERF=nopt GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=1)
mote_run(window window UNDER "${PROJECT_SOURCE_DIR}/scripts/lib/virtual-screen" WITH "XVFB_OPTIONS=-nocursor -fbdir .")
mote_run(gpu gpu WITH GALLIVM_PERF=nopt GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=0)
mote_run(shipping shipping WITH GALLIVM_PERF=nopt)
if(MOTE_INSTALL)
  mote_run(package package)
endif()
mote_run(library library WITH GALLIVM_PERF=nopt GTEST_FILTER=-Presets.*)
mote_run(unit unit)
mote_run(cli cli)
