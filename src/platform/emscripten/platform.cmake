# The build's part for the web. Each system's platform.cmake defines the same targets and functions.
# Every visitor downloads the runtime, so it is built for size.
set(size_options -Oz -flto -fwasm-exceptions)
add_compile_options(${size_options})
add_link_options(${size_options})
add_compile_definitions(NDEBUG)

# No GLSL is compiled here. It only identifies a bundle's programs, for which each file's hash is enough.
set(MOTE_EMBED_INCLUDES_ONLY "^(lib|passes)/")

add_library(fmt::fmt INTERFACE IMPORTED)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=',')
add_library(PkgConfig::utf8proc INTERFACE IMPORTED)
include_directories(SYSTEM "${CMAKE_CURRENT_LIST_DIR}/include")

find_path(MOTE_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
add_library(mote_stb STATIC "${CMAKE_CURRENT_LIST_DIR}/stb.cpp")
target_include_directories(mote_stb SYSTEM PUBLIC "${MOTE_STB_INCLUDE_DIR}")
set(MOTE_STB_LIBRARIES mote_stb)

# Exports the C functions that the further arguments, its headers, declare.
function(mote_export_c_api target)
  mote_c_functions(functions ${ARGN})
  list(APPEND functions malloc free)
  list(TRANSFORM functions PREPEND _)
  list(JOIN functions , functions)
  target_link_options(${target} PRIVATE -sEXPORTED_FUNCTIONS=${functions})
endfunction()
