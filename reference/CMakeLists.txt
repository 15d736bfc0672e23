add_subdirectory(support)
hangjury_library(reference SOURCES console_game.cpp hangman_manager.cpp reference.cpp
  USES hangjury_support)
hangjury_test(reference SOURCES console_game_test.cpp hangman_manager_test.cpp USES rapidcheck)
add_subdirectory(classic)
