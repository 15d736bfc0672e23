# The install component `conformance`: the library, its headers and its CMake package.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hangjury)

# The package names utf8proc, not the place where this machine keeps it.
get_target_property(support_links hangjury_support INTERFACE_LINK_LIBRARIES)
list(REMOVE_ITEM support_links ${UTF8PROC_LIBRARY})
set_property(TARGET hangjury_support PROPERTY INTERFACE_LINK_LIBRARIES ${support_links}
  $<BUILD_INTERFACE:${UTF8PROC_LIBRARY}> $<INSTALL_INTERFACE:utf8proc>)

set_target_properties(hangjury_conformance PROPERTIES EXPORT_NAME conformance)
install(TARGETS hangjury_conformance hangjury_golden hangjury_properties hangjury_engine
    hangjury_reference
    hangjury_support hangjury_fmt
  EXPORT hangjuryTargets
  ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/hangjury COMPONENT conformance)
install(EXPORT hangjuryTargets NAMESPACE hangjury:: DESTINATION ${package_folder}
  COMPONENT conformance)

# Only what conformance.h includes. The reference's own header is a solution, and stays out.
foreach(header harness/conformance/conformance.h harness/conformance/verdicts.h
    properties/evil/checks/list.h reference/contract.h reference/implementation.h reference/in_process.h reference/scenario.h
    reference/trace.h)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${PROJECT_SOURCE_DIR}/${header}
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hangjury/${folder} COMPONENT conformance)
endforeach()

write_basic_package_version_file(hangjuryConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/hangjuryConfig.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/hangjuryConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT conformance)
