hangjury_library(scorecard
  SOURCES judging_digest.cpp points.cpp rubric_file.cpp rubric_reader.cpp rubric_settings.cpp
    scorecard_json.cpp scoring.cpp student_view.cpp toml_entries.cpp
  USES hangjury_digest hangjury_support)
hangjury_embed(hangjury_scorecard builtInRubricFiles rubrics
  classic.toml conformance.toml evil.toml)

if(HANGJURY_TESTS)
  # Sample scorecards and a schema validator, for these tests and those of the reports.
  hangjury_library(test_scorecards SOURCES test_schemas.cpp test_scorecards.cpp
    USES hangjury_scorecard)
endif()
hangjury_test(scorecard
  SOURCES points_test.cpp rubric_file_test.cpp scorecard_json_test.cpp scoring_test.cpp
    student_view_test.cpp
  USES hangjury_test_scorecards)
