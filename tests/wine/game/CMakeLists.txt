cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES C)

find_package(mote REQUIRED)
add_executable(game main.c)
target_compile_options(game PRIVATE -Wall -Wextra -Werror)
target_link_libraries(game PRIVATE mote::shared opengl32)
add_custom_command(TARGET game POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_RUNTIME_DLLS:game> $<TARGET_FILE_DIR:game> COMMAND_EXPAND_LISTS)
