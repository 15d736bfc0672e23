# Every call of every game goes through these, so they alone are fully optimized.
hangjury_library(protocol SOURCES protocol.cpp remote.cpp wire.cpp
  USES hangjury_course hangjury_intake hangjury_properties hangjury_sandbox)
hangjury_library(languages
  SOURCES api_description.cpp cache.cpp error_hints.cpp installation.cpp language.cpp
  USES hangjury_protocol)
# At -Og, GCC 12 reports false uses of uninitialized members inside <regex>.
target_compile_options(hangjury_languages PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

include(java/java.cmake)
include(junit/junit.cmake)
include(cpp/cpp.cmake)
include(python/python.cmake)
include(command/command.cmake)
include(classic/classic.cmake)

hangjury_test(languages
  SOURCES api_description_test.cpp command/shell_words_test.cpp command/staging_test.cpp
    cpp/edited_copy_test.cpp cpp/outline_test.cpp error_hints_test.cpp java/library_imports_test.cpp protocol_test.cpp wire_test.cpp)
