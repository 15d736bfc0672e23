find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
hangjury_library(text SOURCES encoding.cpp nearest.cpp printable.cpp strings.cpp
  USES ${UTF8PROC_LIBRARY})
hangjury_test(text SOURCES encoding_test.cpp nearest_test.cpp numbers_test.cpp printable_test.cpp
  strings_test.cpp)
