hangjury_library(classic
  SOURCES dictionary.cpp game.cpp in_process.cpp letters.cpp round.cpp wording.cpp
  USES hangjury_support)
hangjury_embed(hangjury_classic classicData ${CMAKE_CURRENT_SOURCE_DIR}
  wording/en.txt wording/sk.txt
  words/en/Christmas.txt words/en/Animals.txt words/en/Computing.txt
  words/sk/Vianoce.txt words/sk/Fauna.txt words/sk/Informatika.txt)
hangjury_test(classic SOURCES dictionary_test.cpp game_test.cpp round_test.cpp wording_test.cpp)
