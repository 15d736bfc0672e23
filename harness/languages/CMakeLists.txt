hangjury_library(languages
  SOURCES api_description.cpp cache.cpp error_hints.cpp installation.cpp language.cpp protocol.cpp
    remote.cpp wire.cpp
  USES hangjury_course hangjury_intake hangjury_properties hangjury_sandbox)

include(java/java.cmake)
include(junit/junit.cmake)
include(cpp/cpp.cmake)
include(python/python.cmake)
include(command/command.cmake)
include(classic/classic.cmake)

hangjury_test(languages
  SOURCES api_description_test.cpp command/shell_words_test.cpp command/staging_test.cpp
    cpp/outline_test.cpp error_hints_test.cpp junit/test_methods_test.cpp protocol_test.cpp wire_test.cpp)
