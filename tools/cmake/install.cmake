include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_directory ${CMAKE_INSTALL_DATADIR}/cmake/activa)

install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/activa)
install(TARGETS activa EXPORT activa FILE_SET HEADERS)
install(EXPORT activa FILE activaTargets.cmake NAMESPACE activa:: DESTINATION ${package_directory})
install(FILES tools/cmake/activaConfig.cmake tools/cmake/c_library.cmake DESTINATION ${package_directory})

write_basic_package_version_file(activaConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/activaConfigVersion.cmake DESTINATION ${package_directory})

# Relative to the .pc file, so that the prefix can move.
file(RELATIVE_PATH include_from_pkgconfig
     ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/activa.pc.in activa.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/activa.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME activa-${PROJECT_VERSION})
  include(CPack)
endif()
