target_sources(hangjury_languages PRIVATE
  classic/console_program.cpp classic/further_dictionaries.cpp classic/java_game.cpp
  classic/recording.cpp)
