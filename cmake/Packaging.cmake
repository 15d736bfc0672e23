# The .deb and the tarball. They are handed to students, so they hold the component `program`
# alone: the libraries of `conformance` would let a submission link to the reference.

if(NOT HANGJURY_PROGRAM OR NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# The launcher builds only the program, and `cmake --install` must then find every component.
add_dependencies(hangjury hangjury_conformance)

install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright COMPONENT program)
install(FILES /usr/share/doc/libasm-java/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}
  RENAME copyright-asm COMPONENT program OPTIONAL)
# These keep their places, so that the manual's links hold.
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program)
install(DIRECTORY harness/course harness/scorecard DESTINATION ${CMAKE_INSTALL_DOCDIR}/harness
  COMPONENT program FILES_MATCHING PATTERN "*.toml" PATTERN "*.schema.json")

# A dynamic program would need libraries that the packages do not declare.
if(NOT HANGJURY_STATIC)
  return()
endif()

string(REPLACE x86_64 amd64 architecture ${CMAKE_SYSTEM_PROCESSOR})
string(REPLACE aarch64 arm64 architecture ${architecture})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} program /)
set(CPACK_PACKAGE_FILE_NAME hangjury-${PROJECT_VERSION}-linux-${architecture})
set(CPACK_PACKAGE_CONTACT "The hangjury maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "Grades Java, C++ and Python submissions in a sandbox, and shows the smallest\ngame behind each failure.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME ${CPACK_PACKAGE_FILE_NAME}.deb)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE ${architecture})
set(CPACK_DEBIAN_PACKAGE_SECTION education)
# Ubuntu 22.04's default JDK is 11. Newer JDKs provide java17-sdk-headless.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "default-jdk-headless (>= 2:1.17) | openjdk-17-jdk-headless | java17-sdk-headless")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, bubblewrap, similarity-tester, tzdata")

# A source package would hold the solutions.
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_SOURCE_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CMakeFiles/unused-source-package.cmake)
include(CPack)
