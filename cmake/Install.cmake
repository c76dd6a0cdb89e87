# Installs libmote as every system does. packaging/<system>/Package.cmake adds the rest.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/mote")
install(TARGETS mote_shared EXPORT mote)
if(MOTE_VULKAN)
  install(TARGETS mote_vulkan_shared EXPORT mote)
endif()
install(DIRECTORY include/mote TYPE INCLUDE)
install(EXPORT mote NAMESPACE mote:: FILE mote-config.cmake DESTINATION "${package_folder}")
# Every later release keeps the interface.
write_basic_package_version_file("${PROJECT_BINARY_DIR}/mote-config-version.cmake" COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/mote-config-version.cmake" DESTINATION "${package_folder}")
