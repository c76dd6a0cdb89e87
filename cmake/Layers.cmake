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

# What is needed to include Mote's own headers, which are not installed.
add_library(mote_internals INTERFACE)
target_include_directories(mote_internals INTERFACE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
target_include_directories(mote_internals SYSTEM INTERFACE "${glad_dir}/include")
target_link_libraries(mote_internals INTERFACE glm::glm tl::expected fmt::fmt)
target_compile_options(mote_internals INTERFACE
  "$<$<CXX_COMPILER_ID:GNU,Clang>:-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=>")
# A game that links the archive may have a glad of its own.
target_compile_definitions(mote_internals INTERFACE MOTE_VERSION="${PROJECT_VERSION}" GLFW_INCLUDE_NONE
  gladLoadGLContext=motegl_load gladLoadGLContextUserPtr=motegl_load_with)

function(mote_library_part target)
  target_link_libraries(${target} PRIVATE mote_internals)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
  if(NOT "SEPARATE" IN_LIST ARGN)
    set_property(GLOBAL APPEND PROPERTY MOTE_LIBRARY_PARTS $<TARGET_OBJECTS:${target}>)
  endif()
endfunction()

# Lists the functions that the further arguments, which are sources or headers, declare with MOTE_API.
function(mote_c_functions variable)
  set(functions "")
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${file}" code)
    string(REGEX MATCHALL "MOTE_API [A-Za-z0-9_* \n]+\\(" declarations "${code}")
    list(TRANSFORM declarations REPLACE ".*[ *\n](mote_[a-z0-9_]+)\\($" "\\1")
    list(FILTER declarations INCLUDE REGEX "^mote_")
    list(APPEND functions ${declarations})
  endforeach()
  set(${variable} ${functions} PARENT_SCOPE)
endfunction()

# Makes mote::<prefix>static and mote::<prefix>shared from object files. `header` declares their functions.
function(mote_libraries prefix output_name header)
  foreach(kind static shared)
    string(TOUPPER ${kind} type)
    set(target mote_${prefix}${kind})
    add_library(${target} ${type} ${ARGN})
    target_include_directories(${target} PUBLIC
      "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    target_link_libraries(${target} PRIVATE ${MOTE_RUNTIME_LIBRARIES})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${output_name} EXPORT_NAME ${prefix}${kind} LINKER_LANGUAGE CXX)
    add_library(mote::${prefix}${kind} ALIAS ${target})
  endforeach()
  set_target_properties(mote_${prefix}shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
  set_target_properties(mote_${prefix}static PROPERTIES OUTPUT_NAME ${output_name}${MOTE_STATIC_SUFFIX})
  mote_export_c_api(mote_${prefix}shared "${PROJECT_SOURCE_DIR}/include/mote/${header}")
endfunction()

# Lists the sources under a folder, with this system's from platform/<system>/<folder>.
function(mote_sources variable folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  file(GLOB platform_sources CONFIGURE_DEPENDS "platform/${MOTE_PLATFORM}/${folder}/*.cpp")
  # The macros of windows.h must reach no other file.
  if(WIN32 AND platform_sources)
    set_source_files_properties(${platform_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
  set(${variable} ${sources} ${platform_sources} PARENT_SCOPE)
endfunction()

# Makes a target from a folder's sources, named mote_ and the folder's last part.
# Further arguments are libraries to link. EXCEPT names a subfolder that is a layer of its own.
# An OBJECT layer is a part of libmote, unless it is SEPARATE.
function(mote_layer folder type)
  cmake_parse_arguments(PARSE_ARGV 2 layer SEPARATE EXCEPT "")
  get_filename_component(name "${folder}" NAME)
  mote_sources(sources ${folder})
  if(layer_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/src/${folder}/${layer_EXCEPT}/")
  endif()
  add_library(mote_${name} ${type} ${sources})
  target_link_libraries(mote_${name} PRIVATE mote_internals ${layer_UNPARSED_ARGUMENTS})
  mote_strict_warnings(mote_${name})
  if(layer_SEPARATE)
    mote_library_part(mote_${name} SEPARATE)
  elseif(type STREQUAL OBJECT)
    mote_library_part(mote_${name})
  endif()
endfunction()

# Defines mote::embedded_<name>(), which lists the files by their path under `base`, or by their
# file name where `base` is empty.
function(mote_embed target name base)
  set(output "${PROJECT_BINARY_DIR}/embedded/${name}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  # The list is too long for a command line on Windows.
  file(CONFIGURE OUTPUT "${output}.list" CONTENT "@ARGN@" @ONLY)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DBASE=${base}" "-DOUTPUT=${output}"
            "-DINCLUDES_ONLY=${MOTE_EMBED_INCLUDES_ONLY}" -P "${script}"
    DEPENDS ${ARGN} "${script}" "${output}.list"
    COMMENT "Embedding ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-overlength-strings>)
endfunction()

# Makes "generated/module_keys.hpp" from the headers of the modules, before any of Mote's C++ is compiled.
function(mote_module_keys shaders)
  set(output "${PROJECT_BINARY_DIR}/include/generated/module_keys.hpp")
  set(stamp "${PROJECT_BINARY_DIR}/include/generated/module_keys.stamp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/ModuleKeys.cmake")
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${shaders}/modules/*" "${shaders}/groups/*")
  add_custom_command(
    OUTPUT "${stamp}"
    BYPRODUCTS "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DSHADERS=${shaders}" "-DOUTPUT=${output}" -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS ${headers} "${script}"
    COMMENT "Declaring the modules' keys"
    VERBATIM)
  add_custom_target(mote_module_keys DEPENDS "${stamp}")
  add_dependencies(mote_internals mote_module_keys)
  target_include_directories(mote_internals INTERFACE "${PROJECT_BINARY_DIR}/include")
endfunction()
