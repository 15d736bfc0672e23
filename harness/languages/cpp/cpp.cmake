target_sources(hangjury_languages PRIVATE
  cpp/compilation.cpp cpp/cpp.cpp cpp/diagnostics.cpp cpp/gcc.cpp cpp/outline.cpp)
target_link_libraries(hangjury_languages PRIVATE hangjury_intake)
# The adapter is compiled on the grading host, by the compiler that builds the submissions.
file(GLOB cpp_adapter CONFIGURE_DEPENDS cpp/adapter/*)
hangjury_embed(hangjury_languages cppAdapterFiles cpp/adapter ${cpp_adapter})

add_library(hangjury_cpp ALIAS hangjury_languages)
hangjury_test(cpp SOURCES cpp/outline_test.cpp)
