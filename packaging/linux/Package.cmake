install(TARGETS mote_static EXPORT mote)
if(MOTE_VULKAN)
  install(TARGETS mote_vulkan_static EXPORT mote)
endif()
file(RELATIVE_PATH MOTE_PC_TO_PREFIX "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
configure_file(packaging/linux/mote.pc.in mote.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/mote.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES NOTICE.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT MOTE_BUILD_PROGRAM)
  return()
endif()

install(TARGETS mote)
install(DIRECTORY presets DESTINATION "${CMAKE_INSTALL_DATADIR}/mote" PATTERN thumbnails EXCLUDE)
install(DIRECTORY examples DESTINATION "${CMAKE_INSTALL_DATADIR}/mote" PATTERN build EXCLUDE)
install(FILES README.md CONTRIBUTING.md TYPE DOC)
install(DIRECTORY presets/thumbnails DESTINATION "${CMAKE_INSTALL_DOCDIR}/presets") # For the gallery.
install(DIRECTORY docs TYPE DOC)
install(FILES packaging/linux/mote.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES packaging/mote.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Mote project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "The editor, its commands and presets, and libmote with its headers for playing effects in games.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# GLFW opens these itself, so no link shows them. The fonts' packages hold their licences.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libglx0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-font-awesome, fonts-inter, libgl1-mesa-dri")
# The last three are for linking the static library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, libfmt-dev, libstb-dev, libutf8proc-dev")
include(CPack)
