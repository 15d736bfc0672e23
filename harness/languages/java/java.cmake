# Our Java code is compiled into one jar, which the program carries.
find_package(Java 17 REQUIRED COMPONENTS Development)
include(UseJava)
find_jar(ASM_JAR asm)
if(NOT ASM_JAR)
  message(FATAL_ERROR "asm.jar was not found: install libasm-java")
endif()
file(GLOB java_sources CONFIGURE_DEPENDS
  java/*.java java/adapter/*.java java/classic/*.java java/compiler/*.java java/style/*.java
  java/coursetests/*.java java/edits/*.java java/mend/*.java)
set(java_jar ${CMAKE_CURRENT_BINARY_DIR}/hangjury.jar)
add_custom_command(OUTPUT ${java_jar}
  COMMAND ${CMAKE_COMMAND} -E rm -rf classes
  COMMAND ${Java_JAVAC_EXECUTABLE} -J-XX:TieredStopAtLevel=1 --release 17 -encoding UTF-8
    -proc:none -Xlint:all -Werror -XDstringConcat=inline -cp ${ASM_JAR} -d classes
    ${java_sources}
  COMMAND ${CMAKE_COMMAND} -E chdir classes ${Java_JAR_EXECUTABLE} --extract --file ${ASM_JAR} org
  COMMAND ${Java_JAR_EXECUTABLE} --create --no-compress --file ${java_jar} -C classes .
  DEPENDS ${java_sources}
  COMMENT "Compiling the Java adapter, compile server and style checker"
  VERBATIM)
target_sources(hangjury_languages PRIVATE java/java.cpp java/java_compiler.cpp java/jdk.cpp
  java/jvm.cpp java/library_imports.cpp java/locating.cpp java/test_compiler.cpp ${java_jar})
hangjury_embed(hangjury_languages javaJar ${CMAKE_CURRENT_BINARY_DIR} hangjury.jar)
hangjury_embed(hangjury_languages javaFiles java
  jvm_options.txt warm_up/Sample.java warm_up/games.txt)
add_subdirectory(java/style_tests)
