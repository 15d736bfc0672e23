hangjury_library(classic_properties
  SOURCES console_runner.cpp explanation.cpp judge.cpp probe.cpp script.cpp smaller_scripts.cpp
    checks/case_check.cpp checks/check.cpp checks/colors_check.cpp checks/ending_checks.cpp
    checks/miss_checks.cpp checks/outcome_checks.cpp checks/puzzle_checks.cpp checks/random_word.cpp
    checks/refusal_checks.cpp checks/rounds_check.cpp checks/steps.cpp checks/wording_check.cpp
    exercises/category_check.cpp exercises/category_games.cpp exercises/category_menu.cpp
    exercises/counts.cpp exercises/exercise.cpp exercises/statistics_check.cpp exercises/tally.cpp
    exercises/told_categories.cpp exercises/words.cpp
    learning/learner.cpp learning/sample.cpp learning/trial_games.cpp
    reading/alignment.cpp reading/own_message.cpp reading/reading.cpp reading/recognizer.cpp
    reading/screen.cpp
  USES hangjury_classic hangjury_engine rapidcheck)
hangjury_test(classic_properties
  SOURCES checks/check_test.cpp judge_test.cpp learning/learner_test.cpp reading/screen_test.cpp
    exercises/exercise_test.cpp script_test.cpp test_student.cpp)
