# The Java runner is compiled against the adapter's jar. `init` packs both with the recording.
find_package(Java 17 REQUIRED COMPONENTS Development)
file(GLOB runner_sources CONFIGURE_DEPENDS checker/java/runner/*.java)
set(adapter_jar ${PROJECT_BINARY_DIR}/harness/languages/hangjury.jar)
set(runner_jar ${CMAKE_CURRENT_BINARY_DIR}/runner.jar)
add_custom_command(OUTPUT ${runner_jar}
  COMMAND ${CMAKE_COMMAND} -E rm -rf classes
  COMMAND ${Java_JAVAC_EXECUTABLE} -J-XX:TieredStopAtLevel=1 --release 17 -encoding UTF-8
    -proc:none -Xlint:all -Werror -XDstringConcat=inline -cp ${adapter_jar} -d classes
    ${runner_sources}
  COMMAND ${Java_JAR_EXECUTABLE} --create --file ${runner_jar} -C classes .
  DEPENDS ${runner_sources} ${adapter_jar} hangjury_languages
  COMMENT "Compiling the offline checker's runner"
  VERBATIM)
target_sources(hangjury_handouts PRIVATE checker/answers.cpp checker/checker.cpp
  checker/file_patterns.cpp checker/recorded_game.cpp checker/recording.cpp ${runner_jar})
hangjury_embed(hangjury_handouts checkerJar ${CMAKE_CURRENT_BINARY_DIR} runner.jar)

file(GLOB runner_modules CONFIGURE_DEPENDS checker/python/hangjury_checker/*.py)
hangjury_embed(hangjury_handouts checkerFiles checker java/Check.java python/check.py
  ${runner_modules})
