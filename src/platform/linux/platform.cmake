# The build's part for Linux. Each system's platform.cmake defines the same targets and functions.
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
add_library(mote_stb ALIAS PkgConfig::stb)

# A game in C can then link the archive with no more than the libraries themselves.
set(MOTE_RUNTIME_LIBRARIES stdc++ m)
set(MOTE_STB_LIBRARIES ${stb_LDFLAGS})

if(MOTE_BUILD_PROGRAM)
  find_package(Fontconfig REQUIRED)
  find_package(OpenGL REQUIRED COMPONENTS EGL)
  pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
  set(MOTE_HEADLESS_LIBRARIES OpenGL::EGL)
  set(MOTE_EDITOR_LIBRARIES Fontconfig::Fontconfig PkgConfig::openal ${CMAKE_DL_LIBS})
endif()

# Makes a shared library export only the C functions that the further arguments, its sources or headers, declare.
function(mote_export_c_api target)
  target_link_options(${target} PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map" "LINKER:--no-undefined")
endfunction()

function(mote_finish_program target)
endfunction()
