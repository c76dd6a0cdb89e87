cmake_minimum_required(VERSION 3.22)
project(mote_game LANGUAGES CXX)

if(NOT TARGET mote::shared)
  find_package(mote REQUIRED)
endif()
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL)

add_executable(mote_game main_opengl.cpp game.cpp knight.cpp)
target_compile_features(mote_game PRIVATE cxx_std_20)
target_compile_definitions(mote_game PRIVATE GL_GLEXT_PROTOTYPES GLFW_INCLUDE_GLCOREARB)
target_link_libraries(mote_game PRIVATE mote::shared glfw glm::glm OpenGL::OpenGL)
set(effects fireball.json ../../presets/charge_spell.json ../../presets/weapon_trail.json)
foreach(file ${effects} courtyard.vert courtyard.frag)
  configure_file(${file} . COPYONLY)
endforeach()

find_package(Vulkan QUIET)
find_program(MOTE_GLSLANG glslangValidator)
if(NOT TARGET mote::vulkan_shared OR NOT Vulkan_FOUND OR NOT MOTE_GLSLANG)
  message(STATUS "mote_game_vulkan is left out. It needs libmote_vulkan, Vulkan's headers and glslangValidator.")
  return()
endif()

foreach(shader courtyard.vert courtyard.frag)
  add_custom_command(OUTPUT ${shader}.spv DEPENDS ${shader}
    COMMAND "${MOTE_GLSLANG}" --quiet -V "${PROJECT_SOURCE_DIR}/${shader}" -o ${shader}.spv VERBATIM)
endforeach()

# On Vulkan a game plays bundles, which carry their shaders.
if(TARGET mote)
  set(MOTE_PROGRAM mote)
else()
  find_program(MOTE_PROGRAM mote REQUIRED)
endif()
foreach(effect ${effects})
  get_filename_component(name ${effect} NAME_WE)
  add_custom_command(OUTPUT ${name}/effect.json DEPENDS ${effect} "${MOTE_PROGRAM}"
    COMMAND "${MOTE_PROGRAM}" export "${PROJECT_SOURCE_DIR}/${effect}" --to bundle -o ${name} --overwrite VERBATIM)
  list(APPEND bundles ${name}/effect.json)
endforeach()

add_executable(mote_game_vulkan main_vulkan.cpp vulkan_renderer.cpp game.cpp knight.cpp courtyard.vert.spv courtyard.frag.spv ${bundles})
target_compile_features(mote_game_vulkan PRIVATE cxx_std_20)
target_compile_definitions(mote_game_vulkan PRIVATE GLFW_INCLUDE_VULKAN)
target_link_libraries(mote_game_vulkan PRIVATE mote::shared mote::vulkan_shared glfw glm::glm Vulkan::Vulkan)
