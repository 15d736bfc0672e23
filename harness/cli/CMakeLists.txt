hangjury_library(cli
  SOURCES
    # The subcommands.
    bundle.cpp check.cpp doctor.cpp explain.cpp grade.cpp history.cpp init.cpp play.cpp
    report.cpp serve.cpp
    # Their options.
    course_flags.cpp grading_flags.cpp nearby_files.cpp outputs.cpp class_flags.cpp
    subcommand.cpp subcommands.cpp
    # What they show and write.
    catalog_text.cpp progress_bar.cpp terminal.cpp
    # Each game's own: playing at the console, and its logs.
    classic/play.cpp evil/console_session.cpp evil/loaded_implementation.cpp evil/play.cpp
    evil/record.cpp evil/replay.cpp evil/step_explainer.cpp
  USES hangjury_classroom hangjury_class_reports hangjury_handouts hangjury_serve)

add_executable(hangjury main.cpp)
hangjury_compile_settings(hangjury)
target_link_libraries(hangjury PRIVATE hangjury_cli)
target_link_options(hangjury PRIVATE $<$<BOOL:${HANGJURY_STATIC}>:-static>)
set_target_properties(hangjury PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS hangjury COMPONENT program)

add_subdirectory(manuals)
