hangjury_library(grading
  SOURCES assignment.cpp classic.cpp course_tests.cpp evil.cpp grader.cpp grading_setup.cpp
    mending.cpp plays_role.cpp running_solution.cpp solution.cpp source_findings.cpp
    watcher.cpp work_to_find.cpp locate/edit_kinds.cpp locate/edit_search.cpp
    locate/evil_testbed.cpp locate/locate.cpp locate/places.cpp
    locate/traced_replay.cpp
  USES hangjury_classic_golden hangjury_golden hangjury_intake hangjury_languages hangjury_scorecard)
set_property(SOURCE grader.cpp PROPERTY COMPILE_DEFINITIONS HANGJURY_VERSION="${PROJECT_VERSION}")
hangjury_test(grading
  SOURCES grading_setup_test.cpp source_findings_test.cpp locate/edit_search_test.cpp
    locate/places_test.cpp)
