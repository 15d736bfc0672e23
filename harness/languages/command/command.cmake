target_sources(hangjury_languages PRIVATE
  command/command.cpp command/handshake.cpp command/shell_words.cpp command/staging.cpp)
