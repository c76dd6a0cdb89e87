find_package(GTest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(mote_test_support STATIC ${support})
target_include_directories(mote_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mote_test_support PUBLIC mote_editor mote_export mote_headless GTest::gmock_main)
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
  target_link_libraries(mote_${name}_tests PRIVATE mote_test_support)
  add_dependencies(mote_${name}_tests mote)
  add_test(NAME ${name} COMMAND ${ARGN} $<TARGET_FILE:mote_${name}_tests>)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

mote_suite(gpu)
# Compiling shaders takes most of its time, on one core, so it runs as two halves side by side.
set(halves GTEST_TOTAL_SHARDS=2 GALLIVM_PERF=nopt) # The second makes llvmpipe compile sooner.
add_test(NAME gpu_rest COMMAND mote_gpu_tests)
set_tests_properties(gpu PROPERTIES ENVIRONMENT "${halves};GTEST_SHARD_INDEX=0")
set_tests_properties(gpu_rest PROPERTIES ENVIRONMENT "${halves};GTEST_SHARD_INDEX=1" TIMEOUT 900)
mote_suite(cli)
mote_suite(window xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -nolisten tcp -nocursor -fbdir .")
mote_suite(unit)
target_link_libraries(mote_cli_tests PRIVATE PkgConfig::stb "${MOTE_TINYEXR_LIBRARY}")
target_link_libraries(mote_unit_tests PRIVATE PkgConfig::stb assimp::assimp)
