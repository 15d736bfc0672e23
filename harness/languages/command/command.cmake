target_sources(hangjury_languages PRIVATE command/command.cpp command/handshake.cpp
  command/installation.cpp command/shell_words.cpp command/staging.cpp)
hangjury_test(languages SOURCES command/shell_words_test.cpp protocol_test.cpp wire_test.cpp)
