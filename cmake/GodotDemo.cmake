# Run with cmake -P: packs the Godot demo project with the add-on and the presets that it plays.
# Takes SOURCE, the project's root, PROGRAM, which is mote, ADDON, the add-on's zip file, and OUTPUT, the zip file.
get_filename_component(stage "${PROGRAM}/../godot-demo" ABSOLUTE)
set(demo "${stage}/mote-demo")
file(REMOVE_RECURSE "${stage}")
file(COPY "${SOURCE}/examples/godot/" DESTINATION "${demo}")
file(ARCHIVE_EXTRACT INPUT "${ADDON}" DESTINATION "${demo}")

file(GLOB files "${demo}/*.gd" "${demo}/*.tscn")
foreach(file IN LISTS files)
  file(READ "${file}" text)
  string(REGEX MATCHALL "res://effects/[a-z_]+" found "${text}")
  list(APPEND presets ${found})
endforeach()
list(TRANSFORM presets REPLACE ".*/" "")
list(REMOVE_DUPLICATES presets)
foreach(preset IN LISTS presets)
  execute_process(COMMAND "${PROGRAM}" export "${SOURCE}/presets/${preset}.json" --to bundle -o "${demo}/effects/${preset}"
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endforeach()

execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${OUTPUT}.new" --format=zip mote-demo
  WORKING_DIRECTORY "${stage}" COMMAND_ERROR_IS_FATAL ANY)
file(RENAME "${OUTPUT}.new" "${OUTPUT}")
