find_package(GTest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp platform/${MOTE_PLATFORM}/support/*.cpp)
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
  mote_sources(sources ${name})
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

# These suites are built for every system.
mote_suite(reference)
mote_suite(runtime)
mote_suite(unit mote_stb assimp::assimp nlohmann_json::nlohmann_json PkgConfig::OpenEXR)
target_sources(mote_unit_tests PRIVATE fuzz/readers.cpp "${PROJECT_SOURCE_DIR}/tools/generate_assets/tiling_noise.cpp")
target_include_directories(mote_unit_tests PRIVATE "${PROJECT_SOURCE_DIR}/tools")

include(platform/${MOTE_PLATFORM}/suites.cmake)
