find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
find_path(UTFCPP_FOLDER utf8cpp/utf8.h REQUIRED)
hangjury_library(support
  SOURCES disk.cpp embedded.cpp encoding.cpp nearest.cpp printable.cpp strings.cpp
    temporary_folder.cpp
  USES ${UTF8PROC_LIBRARY})
target_include_directories(hangjury_support SYSTEM PRIVATE ${UTFCPP_FOLDER})
hangjury_test(support
  SOURCES disk_test.cpp encoding_test.cpp nearest_test.cpp numbers_test.cpp printable_test.cpp
    strings_test.cpp)

if(HANGJURY_PROGRAM)
  hangjury_library(digest SOURCES digest.cpp USES nettle)
  hangjury_test(digest SOURCES digest_test.cpp)
endif()
