# Included in each dependency's project, to adjust it without a patch.
include_guard(GLOBAL)

# The CMake project of Opus 1.3 includes this file, which its archive lacks.
if(PACKAGE STREQUAL opus)
  file(TOUCH "${CMAKE_SOURCE_DIR}/opus_buildtype.cmake")
endif()

function(mote_shorten_build)
  separate_arguments(UNUSED)
  foreach(target IN LISTS UNUSED)
    file(TOUCH "${CMAKE_BINARY_DIR}/empty.cpp")
    set_target_properties(${target} PROPERTIES SOURCES "${CMAKE_BINARY_DIR}/empty.cpp")
  endforeach()
  if(TARGET SPIRV-Tools-opt)
    target_precompile_headers(SPIRV-Tools-opt PRIVATE "${CMAKE_SOURCE_DIR}/source/opt/pass.h")
    target_precompile_headers(SPIRV-Tools-static PRIVATE "${CMAKE_SOURCE_DIR}/source/val/validation_state.h")
  endif()
endfunction()
cmake_language(DEFER CALL mote_shorten_build)
