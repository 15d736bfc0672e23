hangjury_library(intake
  SOURCES archive_reader.cpp class_search.cpp code_file.cpp command_sources.cpp cpp_sources.cpp
    document_text.cpp explanations.cpp file_content.cpp file_name.cpp intake.cpp inventory.cpp
    java_sources.cpp python_sources.cpp reflection.cpp tokens.cpp
  USES hangjury_files hangjury_digest archive nettle acl lzma zstd lz4 bz2 z pugixml)
hangjury_test(intake
  SOURCES intake_test.cpp test_files.cpp)
