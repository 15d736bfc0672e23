hangjury_library(intake
  SOURCES archive_reader.cpp archive_writer.cpp class_search.cpp code_file.cpp
    command_sources.cpp cpp_sources.cpp
    document_text.cpp explanations.cpp file_content.cpp file_name.cpp intake.cpp inventory.cpp
    java_sources.cpp python_sources.cpp reflection.cpp tokens.cpp
    course.cpp course_archive.cpp csv_table.cpp person.cpp roster.cpp roster_match.cpp
    typed_cells.cpp unused_documents.cpp
    layouts/blackboard.cpp layouts/brightspace.cpp layouts/canvas.cpp layouts/gradescope.cpp
    layouts/layout.cpp layouts/moodle.cpp layouts/plain.cpp
  USES hangjury_files hangjury_digest csv pugixml yaml-cpp
    # The rest is what a static libarchive needs.
    archive nettle acl lzma zstd lz4 bz2 z)
hangjury_test(intake
  SOURCES course_test.cpp cpp_sources_test.cpp intake_test.cpp inventory_test.cpp
    java_sources_test.cpp python_sources_test.cpp reflection_test.cpp roster_test.cpp test_files.cpp)
