hangjury_library(cli
  SOURCES console_session.cpp grading_flags.cpp opponent.cpp outputs.cpp subcommand.cpp
    subcommands.cpp terminal.cpp
    bundle.cpp check.cpp doctor.cpp explain.cpp grade.cpp init.cpp play.cpp record.cpp replay.cpp
    report.cpp
  USES hangjury_grading hangjury_reports)

add_executable(hangjury main.cpp)
hangjury_compile_settings(hangjury)
target_link_libraries(hangjury PRIVATE hangjury_cli)
target_link_options(hangjury PRIVATE $<$<BOOL:${HANGJURY_STATIC}>:-static>)
set_target_properties(hangjury PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(class.cmake)
include(play.cmake)
include(handouts.cmake)
