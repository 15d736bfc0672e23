target_sources(hangjury_languages PRIVATE
  cpp/binding_source.cpp cpp/compilation.cpp cpp/cpp.cpp cpp/diagnostics.cpp
  cpp/edited_copy.cpp cpp/gcc.cpp cpp/outline.cpp cpp/variants.cpp)
# The adapter is compiled on the grading host, by the compiler that builds the submissions.
file(GLOB cpp_adapter CONFIGURE_DEPENDS cpp/adapter/*)
hangjury_embed(hangjury_languages cppAdapterFiles cpp/adapter ${cpp_adapter})
