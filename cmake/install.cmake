include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/watermove)
set(version_file ${PROJECT_BINARY_DIR}/watermove-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

install(TARGETS watermove EXPORT watermove-targets)
install(EXPORT watermove-targets NAMESPACE watermove:: DESTINATION ${package_dir})
install(DIRECTORY include/watermove DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES cmake/watermove-config.cmake cmake/watermove-glm.cmake cmake/watermove-contraction.cmake cmake/watermove-c.cmake ${version_file}
        DESTINATION ${package_dir})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
