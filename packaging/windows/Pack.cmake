# Run with cmake -P: makes the zip file and the installer in dist/. Takes SOURCE and BUILD, two folders, and VERSION.
set(name "mote-${VERSION}")
set(stage "${BUILD}/package")
file(REMOVE_RECURSE "${stage}")
execute_process(COMMAND "${CMAKE_COMMAND}" --install "${BUILD}" --prefix "${stage}/${name}" --strip
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${name}-windows.zip" --format=zip "${name}"
  WORKING_DIRECTORY "${stage}" COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller removes only what was installed, so that a user's own files in the folder stay.
file(GLOB_RECURSE entries LIST_DIRECTORIES ON RELATIVE "${stage}/${name}" "${stage}/${name}/*")
list(REVERSE entries)
set(removals "")
foreach(entry IN LISTS entries)
  string(REPLACE "/" "\\" path "$INSTDIR/${entry}")
  if(IS_DIRECTORY "${stage}/${name}/${entry}")
    string(APPEND removals "RMDir \"${path}\"\n")
  else()
    string(APPEND removals "Delete \"${path}\"\n")
  endif()
endforeach()
file(WRITE "${stage}/removals.nsh" "${removals}")

configure_file("${CMAKE_CURRENT_LIST_DIR}/installer.nsi" "${stage}" COPYONLY)
configure_file("${SOURCE}/src/platform/windows/mote.ico" "${stage}" COPYONLY)
execute_process(COMMAND makensis -V2 -WX "-DVERSION=${VERSION}" installer.nsi
  WORKING_DIRECTORY "${stage}" COMMAND_ERROR_IS_FATAL ANY)

file(MAKE_DIRECTORY "${SOURCE}/dist")
foreach(package "${name}-windows.zip" "${name}-setup.exe")
  file(COPY_FILE "${stage}/${package}" "${SOURCE}/dist/${package}.new")
  file(RENAME "${SOURCE}/dist/${package}.new" "${SOURCE}/dist/${package}")
endforeach()
