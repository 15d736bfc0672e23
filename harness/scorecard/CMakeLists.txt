hangjury_library(scorecard
  SOURCES earlier_scorecards.cpp marks.cpp outline.cpp pass_policy.cpp scorecard_json.cpp scoring.cpp
    student_view.cpp
  USES hangjury_course)

# Sample scorecards and a schema validator, for these tests and those of the reports.
hangjury_test_library(test_scorecards SOURCES test_schemas.cpp test_scorecards.cpp
  USES hangjury_scorecard hangjury_test_rubrics)
hangjury_test(scorecard
  SOURCES earlier_scorecards_test.cpp excuses_test.cpp marks_test.cpp outline_test.cpp
    pass_policy_test.cpp scorecard_json_test.cpp scoring_test.cpp student_view_test.cpp
  USES hangjury_test_scorecards)
