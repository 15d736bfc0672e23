hangjury_library(grading
  SOURCES assignment.cpp classic.cpp evil.cpp grader.cpp grading_setup.cpp source_findings.cpp
    work_to_find.cpp
  USES hangjury_classic_golden hangjury_golden hangjury_intake hangjury_languages hangjury_scorecard)
set_property(SOURCE grader.cpp PROPERTY COMPILE_DEFINITIONS HANGJURY_VERSION="${PROJECT_VERSION}")
