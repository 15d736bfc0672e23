hangjury_library(handouts
  SOURCES course_rules.cpp handout.cpp platforms.cpp starter.cpp starter_text.cpp
  USES hangjury_grading hangjury_reports)

set(templates ${PROJECT_SOURCE_DIR}/ci/platforms)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${templates}/*)
hangjury_embed(hangjury_handouts platformFiles ${templates} ${files})

file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false ${PROJECT_SOURCE_DIR}/ci/starters/*/*)
hangjury_embed(hangjury_handouts starterFiles ${PROJECT_SOURCE_DIR} ${files}
  golden/dictionaries/animals.txt reference/classic/words/en/Christmas.txt
  submissions/classic/starter/games/ChristmasHangman.java)

hangjury_test(handouts SOURCES handout_test.cpp)
