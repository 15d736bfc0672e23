find_package(rapidcheck REQUIRED)
hangjury_library(properties
  SOURCES attribution.cpp check.cpp dialect.cpp evidence.cpp examination.cpp explanation.cpp
    families.cpp judge.cpp leave_out.cpp moment.cpp played_trial.cpp progress.cpp reflection.cpp
    shrink.cpp snippet.cpp style_checks.cpp
    table.cpp trial.cpp
    checks/checks.cpp checks/comparisons.cpp checks/constructor.cpp checks/counting.cpp
    checks/largest_family.cpp checks/pattern.cpp checks/refusals.cpp checks/running.cpp
    checks/sets.cpp checks/stored.cpp checks/tie_break.cpp
    games/confusable.cpp games/exhaustive.cpp games/fixed.cpp games/large.cpp games/plan.cpp
    games/random.cpp
  USES hangjury_support hangjury_reference rapidcheck)
file(GLOB dialects CONFIGURE_DEPENDS dialects/*.txt)
hangjury_embed(hangjury_properties dialectFiles dialects ${dialects})
hangjury_test(properties
  SOURCES games/plan_test.cpp judge_test.cpp reflection_test.cpp shrink_test.cpp)

add_subdirectory(classic)
