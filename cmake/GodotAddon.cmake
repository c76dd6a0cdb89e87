# Run with cmake -P: packs the Godot add-on. Takes SOURCE, the project's root, LIBRARY, WINDOWS_LIBRARY, and OUTPUT, the zip file.
get_filename_component(stage "${LIBRARY}/../godot-addon" ABSOLUTE)
set(addon "${stage}/addons/mote")
file(REMOVE_RECURSE "${stage}")
file(COPY "${SOURCE}/src/godot/addon/" "${SOURCE}/LICENSE" DESTINATION "${addon}")
file(COPY "${LIBRARY}" "${WINDOWS_LIBRARY}" DESTINATION "${addon}/bin")

# The DLL holds all that it needs. On Linux, a player's system has the C and C++ libraries. The others go beside the add-on, and Godot exports them with a game.
file(GET_RUNTIME_DEPENDENCIES MODULES "${LIBRARY}" RESOLVED_DEPENDENCIES_VAR needed
  PRE_EXCLUDE_REGEXES "^(ld-linux|libc\\.|libm\\.|libgcc_s|libstdc\\+\\+)")
foreach(library IN LISTS needed)
  get_filename_component(name "${library}" NAME)
  file(COPY_FILE "${library}" "${addon}/bin/${name}")
  list(APPEND entries "\"bin/${name}\": \"\"")
endforeach()
list(JOIN entries ", " entries)
file(APPEND "${addon}/mote.gdextension" "\n[dependencies]\n\nlinux.single.x86_64 = {${entries}}\n")

# The libraries in libmote, by their Debian packages, which hold their licences.
file(MAKE_DIRECTORY "${addon}/licenses")
foreach(package libexpected-dev libfmt-dev libglm-dev libstb-dev libtinyobjloader-dev libutf8proc-dev libutfcpp-dev
                nlohmann-json3-dev python3-glad gcc-mingw-w64-base mingw-w64-common)
  file(COPY_FILE "/usr/share/doc/${package}/copyright" "${addon}/licenses/${package}.txt")
endforeach()

get_filename_component(folder "${OUTPUT}" DIRECTORY)
file(MAKE_DIRECTORY "${folder}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${OUTPUT}.new" --format=zip addons
  WORKING_DIRECTORY "${stage}" COMMAND_ERROR_IS_FATAL ANY)
file(RENAME "${OUTPUT}.new" "${OUTPUT}")
