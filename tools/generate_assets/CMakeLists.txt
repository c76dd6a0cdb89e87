# The generator does not link libmote, because libmote embeds the generator's output.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(mote_generate_assets EXCLUDE_FROM_ALL ${sources}
  "${PROJECT_SOURCE_DIR}/src/assets/baked_character.cpp" "${PROJECT_SOURCE_DIR}/src/assets/baked_file.cpp"
  "${PROJECT_SOURCE_DIR}/src/geometry/character.cpp")
target_include_directories(mote_generate_assets PRIVATE "${PROJECT_SOURCE_DIR}/tools")
target_link_libraries(mote_generate_assets PRIVATE mote_internals mote_core PkgConfig::sndfile PNG::PNG)
set_target_properties(mote_generate_assets PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
mote_strict_warnings(mote_generate_assets)
