# Builds Mote's libraries for Windows into CMAKE_PREFIX_PATH. SOURCES holds Debian's source packages,
# each unpacked under its name. scripts/lib/windows.sh fetches those that `dependency` lines name.
cmake_minimum_required(VERSION 3.22)
project(mote_dependencies NONE)
include(ExternalProject)
set(prefix "${CMAKE_PREFIX_PATH}")

# FOLDER holds the CMakeLists.txt. UNUSED lists targets that are built empty, to save time.
function(dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "AFTER;UNUSED")
  get_filename_component(folder "${arg_FOLDER}" ABSOLUTE BASE_DIR "${SOURCES}/${name}")
  list(JOIN arg_UNUSED " " unused)
  ExternalProject_Add(${name} SOURCE_DIR "${folder}" DEPENDS ${arg_AFTER} USES_TERMINAL_BUILD ON
    LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_MERGED_STDOUTERR ON LOG_OUTPUT_ON_FAILURE ON
    CMAKE_ARGS --toolchain "${PROJECT_SOURCE_DIR}/../mingw.cmake" -DCMAKE_BUILD_TYPE=Release
      "-DCMAKE_C_FLAGS_RELEASE=-O1 -DNDEBUG" "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG"
      "-DCMAKE_PREFIX_PATH=${prefix}" "-DCMAKE_INSTALL_PREFIX=${prefix}" -DCMAKE_INSTALL_LIBDIR=lib
      "-DCMAKE_PROJECT_INCLUDE=${PROJECT_SOURCE_DIR}/shorten.cmake" "-DUNUSED=${unused}"
      "-DPACKAGE=${name}" "-DSOURCES=${SOURCES}" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF
      ${arg_UNPARSED_ARGUMENTS})
endfunction()

set(plain "${PROJECT_SOURCE_DIR}/plain")
dependency(zlib FOLDER "${plain}")
dependency(libstb FOLDER "${plain}")
dependency(tinyexr FOLDER "${plain}" AFTER zlib)
dependency(voro++ FOLDER "${plain}")

dependency(fmtlib -DFMT_DOC=OFF -DFMT_TEST=OFF)
dependency(utf8proc)
dependency(googletest)
dependency(glfw3 -DGLFW_BUILD_DOCS=OFF -DGLFW_BUILD_EXAMPLES=OFF -DGLFW_BUILD_TESTS=OFF)
dependency(imgui FOLDER "${plain}" AFTER libstb glfw3)
dependency(libpng1.6 -DPNG_SHARED=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF AFTER zlib)
dependency(libsquish -DBUILD_SQUISH_WITH_OPENMP=OFF)
dependency(imath -DIMATH_INSTALL_PKG_CONFIG=ON)
dependency(openexr -DOPENEXR_BUILD_TOOLS=OFF -DOPENEXR_INSTALL_EXAMPLES=OFF -DOPENEXR_INSTALL_PKG_CONFIG=ON
  UNUSED OpenEXRCore OpenEXRUtil AFTER imath zlib)

dependency(draco -DDRACO_GLTF_BITSTREAM=ON)
foreach(format FBX GLTF OBJ PLY STL)
  # The tests write their files with the exporters.
  list(APPEND formats -DASSIMP_BUILD_${format}_IMPORTER=ON -DASSIMP_BUILD_${format}_EXPORTER=ON)
endforeach()
dependency(assimp -DASSIMP_BUILD_ALL_IMPORTERS_BY_DEFAULT=OFF -DASSIMP_BUILD_ALL_EXPORTERS_BY_DEFAULT=OFF ${formats}
  -DASSIMP_BUILD_TESTS=OFF -DASSIMP_BUILD_ZLIB=OFF -DASSIMP_WARNINGS_AS_ERRORS=OFF
  "-DCMAKE_CXX_FLAGS=-DASSIMP_ENABLE_DRACO -Wa,-mbig-obj -isystem ${prefix}/include" AFTER draco libstb zlib)

dependency(spirv-tools "-DSPIRV-Headers_SOURCE_DIR=${prefix}" -DSPIRV_SKIP_EXECUTABLES=ON -DSPIRV_WERROR=OFF
  UNUSED SPIRV-Tools-diff SPIRV-Tools-link SPIRV-Tools-lint SPIRV-Tools-reduce)
dependency(glslang -DENABLE_HLSL=OFF -DENABLE_OPT=OFF -DENABLE_SPVREMAPPER=OFF -DENABLE_CTEST=OFF)
foreach(part CLI ENABLE_C_API ENABLE_CPP ENABLE_GLSL ENABLE_HLSL ENABLE_MSL ENABLE_REFLECT ENABLE_TESTS ENABLE_UTIL)
  list(APPEND only_core -DSPIRV_CROSS_${part}=OFF)
endforeach()
dependency(spirv-cross ${only_core})

dependency(libogg -DINSTALL_DOCS=OFF)
dependency(libvorbis AFTER libogg)
dependency(opus -DOPUS_STACK_PROTECTOR=OFF)
dependency(flac -DBUILD_CXXLIBS=OFF -DBUILD_DOCS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_PROGRAMS=OFF -DINSTALL_MANPAGES=OFF
  -DWITH_FORTIFY_SOURCE=OFF -DWITH_STACK_PROTECTOR=OFF AFTER libogg)
dependency(mpg123 FOLDER ports/cmake -DBUILD_LIBOUT123=OFF -DBUILD_PROGRAMS=OFF -DNO_MESSAGES=ON)
dependency(lame FOLDER "${plain}")
# It and the MPEG codecs are under the LGPL, so they make a DLL that users can replace.
dependency(libsndfile -DBUILD_SHARED_LIBS=ON -DBUILD_EXAMPLES=OFF -DBUILD_PROGRAMS=OFF -DENABLE_CPACK=OFF
  -DCMAKE_C_FLAGS=-DFLAC__NO_DLL "-DCMAKE_C_STANDARD_LIBRARIES=-lshlwapi" AFTER flac lame libvorbis mpg123 opus)
