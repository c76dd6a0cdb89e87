# The program is at the top of the folder, and the manual beside it as it is in the source.
install(FILES LICENSE NOTICE.md DESTINATION .)
if(NOT MOTE_BUILD_PROGRAM)
  return()
endif()

install(TARGETS mote mote_launcher RUNTIME DESTINATION .)
install(FILES README.md CONTRIBUTING.md DESTINATION .)
install(DIRECTORY docs examples presets DESTINATION . PATTERN build EXCLUDE)

if(VCPKG_INSTALLED_DIR)
  # vcpkg copies the libraries' DLLs itself, and keeps a licence in each port's folder.
  set(prefix "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}")
  file(GLOB ports RELATIVE "${prefix}/share" "${prefix}/share/*")
  foreach(port IN LISTS ports)
    install(FILES "${prefix}/share/${port}/copyright" DESTINATION licenses RENAME ${port}.txt OPTIONAL)
  endforeach()
  foreach(folder IN LISTS MOTE_FONT_FOLDERS)
    install(DIRECTORY "${folder}/" DESTINATION licenses FILES_MATCHING PATTERN *.txt)
  endforeach()
  set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
  include(InstallRequiredSystemLibraries)
else()
  install(FILES "${CMAKE_PREFIX_PATH}/bin/libsndfile.dll" DESTINATION .)
  install(DIRECTORY "${CMAKE_PREFIX_PATH}/licenses" DESTINATION .)
endif()

add_custom_target(mote_windows_packages
  COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DVERSION=${PROJECT_VERSION}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
          -P "${CMAKE_CURRENT_LIST_DIR}/Pack.cmake"
  DEPENDS mote mote_shared $<TARGET_NAME_IF_EXISTS:mote_vulkan_shared>
  VERBATIM)
