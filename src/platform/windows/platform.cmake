# The build's part for Windows. Each system's platform.cmake defines the same targets and functions.
enable_language(RC)
add_compile_definitions(NOMINMAX UNICODE WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
# The same stack as on Linux, because the shader compilers and importers recurse.
set(stack_bytes 8388608)
if(MSVC)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/bigobj;/permissive-;/utf-8;/Zc:__cplusplus;/Zc:preprocessor>")
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  add_link_options(/MANIFEST:NO /STACK:${stack_bytes})
else()
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  add_link_options(LINKER:--stack,${stack_bytes})
  # Assimp's package names minizip without its folder.
  link_directories("${CMAKE_PREFIX_PATH}/lib")
endif()
# Windows looks for a DLL beside the program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# The import libraries get the names that both MSVC and MinGW look for.
set(CMAKE_SHARED_LIBRARY_PREFIX "")
set(CMAKE_SHARED_MODULE_PREFIX "")
set(CMAKE_IMPORT_LIBRARY_PREFIX "")
set(CMAKE_IMPORT_LIBRARY_SUFFIX .lib)
set(MOTE_STATIC_SUFFIX _static)

find_path(MOTE_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
add_library(mote_stb STATIC "${CMAKE_CURRENT_LIST_DIR}/stb.cpp")
target_include_directories(mote_stb SYSTEM PUBLIC "${MOTE_STB_INCLUDE_DIR}")
set(MOTE_STB_LIBRARIES mote_stb)

set(MOTE_HEADLESS_LIBRARIES glfw)
set(MOTE_EDITOR_LIBRARIES dwrite imm32 ole32 shell32 uuid $<IF:$<BOOL:${MSVC}>,xaudio2,xaudio2_8>)

function(mote_add_version target description file_type)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/version.rc.in" "${target}_version.rc" @ONLY)
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}_version.rc")
endfunction()

# Makes a shared library export only the C functions that the further arguments, its sources or headers, declare.
function(mote_export_c_api target)
  mote_c_functions(functions ${ARGN})
  list(JOIN functions "\n" text)
  set(text "EXPORTS\n${text}\n")
  file(CONFIGURE OUTPUT "${target}.def" CONTENT "${text}")
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.def")
  mote_add_version(${target} "Plays Mote's particle effects" VFT_DLL)
endfunction()

function(mote_finish_program target)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  add_executable(mote_launcher "${here}/launcher.cpp")
  target_include_directories(mote_launcher PRIVATE "${PROJECT_SOURCE_DIR}/src")
  set_target_properties(mote_launcher PROPERTIES OUTPUT_NAME mote SUFFIX .com PDB_NAME mote_launcher
    ARCHIVE_OUTPUT_NAME mote_launcher)
  mote_strict_warnings(mote_launcher)
  add_dependencies(${target} mote_launcher)
  foreach(program ${target} mote_launcher)
    target_sources(${program} PRIVATE "${here}/program.rc")
    mote_add_version(${program} Mote VFT_APP)
  endforeach()
  # The program exports two variables, so MSVC gives it an import library, which must not be libmote's.
  set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON ARCHIVE_OUTPUT_NAME mote_program PDB_NAME mote_program)
  target_link_libraries(${target} PRIVATE ntdll)
  if(MSVC)
    target_link_options(${target} PRIVATE /ENTRY:mainCRTStartup /DELAYLOAD:vulkan-1.dll setargv.obj)
    target_link_libraries(${target} PRIVATE delayimp)
  endif()
endfunction()
