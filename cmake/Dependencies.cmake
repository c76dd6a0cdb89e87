# Everything comes from the system. scripts/lib/packages.sh lists the Debian packages, and vcpkg.json vcpkg's.
find_package(glm REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(tl-expected REQUIRED)
# The web's platform.cmake has these two as headers alone.
if(NOT EMSCRIPTEN)
  find_package(fmt REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
endif()
# The name of this header-only library's CMake target differs between its versions.
find_path(MOTE_UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
# Only the header is used, so that libmote has no further library to link.
find_path(MOTE_TINYOBJLOADER_INCLUDE_DIR tiny_obj_loader.h REQUIRED)

# --mx puts the functions in a context object, so Mote shares no globals with a host program.
find_program(MOTE_GLAD glad REQUIRED)
set(glad_dir "${PROJECT_BINARY_DIR}/glad")
if(NOT EXISTS "${glad_dir}/src/gl.c")
  execute_process(
    COMMAND "${MOTE_GLAD}" --quiet --reproducible --api gl:core=4.5 --extensions ""
            --out-path "${glad_dir}" c --mx
    COMMAND_ERROR_IS_FATAL ANY)
endif()

if(MOTE_VULKAN)
  find_package(Vulkan REQUIRED)
endif()

if(NOT MOTE_BUILD_PROGRAM)
  return()
endif()

# glslang's package names these, but does not find them.
find_package(Threads REQUIRED)
find_package(SPIRV-Tools CONFIG REQUIRED)
find_package(SPIRV-Tools-opt CONFIG REQUIRED)

find_package(assimp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(glslang CONFIG REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(spirv_cross_core CONFIG REQUIRED)
find_package(ZLIB REQUIRED)

# Debian describes Dear ImGui to pkg-config, and most others to CMake.
find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(OpenEXR REQUIRED IMPORTED_TARGET OpenEXR>=2.5)
find_library(MOTE_SQUISH_LIBRARY squish REQUIRED)
if(VCPKG_TOOLCHAIN)
  # vcpkg's is an archive that needs miniz, which its CMake package knows.
  find_package(tinyexr CONFIG REQUIRED)
  set(MOTE_TINYEXR_LIBRARY unofficial::tinyexr::tinyexr)
else()
  find_library(MOTE_TINYEXR_LIBRARY tinyexr REQUIRED)
endif()
find_library(MOTE_VORO_LIBRARY NAMES voro++ voro REQUIRED)

# OpenVDB installs no CMake package, and its find module is in a different place on each system.
find_path(MOTE_OPENVDB_INCLUDE_DIR openvdb/openvdb.h)
find_library(MOTE_OPENVDB_LIBRARY openvdb)
find_path(MOTE_BOOST_INCLUDE_DIR boost/any.hpp) # OpenVDB's headers need it, but Debian's package does not install it.
include(CMakeDependentOption)
cmake_dependent_option(MOTE_OPENVDB "Build the OpenVDB export" ON
  "MOTE_OPENVDB_INCLUDE_DIR;MOTE_OPENVDB_LIBRARY;MOTE_BOOST_INCLUDE_DIR" OFF)
if(MOTE_OPENVDB)
  find_package(TBB CONFIG REQUIRED)
  add_library(mote_openvdb INTERFACE)
  target_include_directories(mote_openvdb SYSTEM INTERFACE "${MOTE_OPENVDB_INCLUDE_DIR}" "${MOTE_BOOST_INCLUDE_DIR}")
  target_link_libraries(mote_openvdb INTERFACE "${MOTE_OPENVDB_LIBRARY}" TBB::tbb PkgConfig::OpenEXR)
endif()

set(MOTE_FONT_FOLDERS /usr/share/fonts /usr/local/share/fonts CACHE STRING "Where Inter and Font Awesome 4.7 are")
set(font_suffixes opentype/inter truetype/font-awesome inter fontawesome OTF TTF)
foreach(font Inter-Regular.otf Inter-SemiBold.otf fontawesome-webfont.ttf)
  string(MAKE_C_IDENTIFIER "MOTE_FONT_${font}" variable)
  find_file(${variable} ${font} PATHS ${MOTE_FONT_FOLDERS} PATH_SUFFIXES ${font_suffixes} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  list(APPEND MOTE_FONTS "${${variable}}")
endforeach()
