hangjury_library(handouts
  SOURCES course_rules.cpp gradescope_lateness.cpp handout.cpp member_rules.cpp platforms.cpp
    points_text.cpp starter.cpp starter_text.cpp stub_writer.cpp worked_example.cpp
  USES hangjury_classroom hangjury_reports)

file(GLOB_RECURSE files CONFIGURE_DEPENDS platforms/*)
hangjury_embed(hangjury_handouts platformFiles platforms ${files})

file(GLOB_RECURSE files CONFIGURE_DEPENDS starters/*)
hangjury_embed(hangjury_handouts starterFiles starters ${files})

include(checker/checker.cmake)

hangjury_test(handouts
  SOURCES checker/recorded_game_test.cpp gradescope_lateness_test.cpp handout_test.cpp
    starter_test.cpp)
