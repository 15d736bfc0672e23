add_subdirectory(support)
hangjury_library(reference
  SOURCES api.cpp evil/console_game.cpp evil/hangman_manager.cpp evil/reference.cpp evil/rules.cpp
  USES hangjury_support)
hangjury_test(reference
  SOURCES api_test.cpp evil/console_game_test.cpp evil/hangman_manager_test.cpp
    evil/reference_test.cpp
  USES rapidcheck)
add_subdirectory(classic)
