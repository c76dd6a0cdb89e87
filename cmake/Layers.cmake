function(mote_strict_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
      -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
      # Designated initialisers leave out members on purpose.
      -Wno-missing-field-initializers
      $<$<BOOL:${MOTE_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
endfunction()

# Makes the library mote_<name> from every source under src/<name>.
function(mote_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  add_library(mote_${name} STATIC ${sources})
  target_include_directories(mote_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(mote_${name} ${ARGN})
  mote_strict_warnings(mote_${name})
endfunction()

# Defines mote::embedded_<name>(), which lists the files by their path under `base`, or by their
# file name where `base` is empty.
function(mote_embed target name base)
  set(output "${PROJECT_BINARY_DIR}/embedded/${name}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DBASE=${base}" "-DFILES=${ARGN}"
            "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${ARGN} "${script}"
    COMMENT "Embedding ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
