hangjury_library(classic_properties
  SOURCES alignment.cpp case_check.cpp catalog.cpp check.cpp colors_check.cpp ending_checks.cpp
    evidence.cpp judge.cpp miss_checks.cpp outcome_checks.cpp plan.cpp probe.cpp puzzle_checks.cpp
    random_word.cpp reading.cpp recognizer.cpp refusal_checks.cpp rounds_check.cpp screen.cpp
    shrink_plan.cpp steps.cpp table.cpp
  USES hangjury_classic rapidcheck)
hangjury_test(classic_properties
  SOURCES check_test.cpp judge_test.cpp plan_test.cpp screen_test.cpp test_student.cpp)
