if(NOT HANGJURY_TESTS)
  return()
endif()

find_package(Java 17 REQUIRED COMPONENTS Development)
include(UseJava)

# Debian's jars name the ones they need in their manifests.
foreach(jar junit-jupiter-api junit-jupiter-engine junit-platform-console)
  find_jar(${jar}_JAR ${jar})
  if(NOT ${jar}_JAR)
    message(FATAL_ERROR "${jar}.jar was not found: install junit5")
  endif()
  list(APPEND junit ${${jar}_JAR})
endforeach()
list(JOIN junit ":" junit)

file(GLOB sources CONFIGURE_DEPENDS *.java ../mend_tests/*.java
  ../adapter/*.java ../compiler/*.java ../coursetests/*.java ../edits/*.java ../locate/*.java ../mend/*.java ../style/*.java)
set(classes ${CMAKE_CURRENT_BINARY_DIR}/classes)
add_custom_command(OUTPUT ${classes}/hangjury/style/StyleCheckerTest.class
  COMMAND ${Java_JAVAC_EXECUTABLE} -J-XX:TieredStopAtLevel=1 --release 17 -encoding UTF-8
    -proc:none -Xlint:all,-path -Werror -cp ${junit} -d ${classes} ${sources}
  DEPENDS ${sources}
  COMMENT "Compiling the tests of the style checker and the mender"
  VERBATIM)
add_custom_target(java_style_test ALL DEPENDS ${classes}/hangjury/style/StyleCheckerTest.class)

add_test(NAME java_style
  COMMAND ${Java_JAVA_EXECUTABLE} -XX:TieredStopAtLevel=1 -cp ${classes}:${junit}
    org.junit.platform.console.ConsoleLauncher --disable-banner --details=summary
    --fail-if-no-tests --select-class hangjury.style.StyleCheckerTest
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_test(NAME java_mend
  COMMAND ${Java_JAVA_EXECUTABLE} -XX:TieredStopAtLevel=1 -cp ${classes}:${junit}
    org.junit.platform.console.ConsoleLauncher --disable-banner --details=summary
    --fail-if-no-tests --select-class hangjury.mend.MenderTest
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
