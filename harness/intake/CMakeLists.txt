hangjury_library(intake
  SOURCES archive_reader.cpp archive_writer.cpp class_search.cpp code_file.cpp command_sources.cpp
    cpp_sources.cpp document_text.cpp explanations.cpp file_content.cpp file_name.cpp intake.cpp
    inventory.cpp java_sources.cpp python_sources.cpp reflection.cpp tokens.cpp
    unused_documents.cpp
    course/course.cpp course/course_archive.cpp course/person.cpp
    course/layouts/blackboard.cpp course/layouts/brightspace.cpp course/layouts/canvas.cpp
    course/layouts/gradescope.cpp course/layouts/layout.cpp course/layouts/moodle.cpp
    course/layouts/plain.cpp
    roster/csv_table.cpp roster/roster.cpp roster/roster_match.cpp roster/typed_cells.cpp
  USES hangjury_support hangjury_digest csv pugixml yaml-cpp
    # The rest is what a static libarchive needs.
    archive nettle acl lzma zstd lz4 bz2 z)
hangjury_test(intake
  SOURCES cpp_sources_test.cpp intake_test.cpp inventory_test.cpp java_sources_test.cpp
    python_sources_test.cpp reflection_test.cpp test_files.cpp
    course/course_test.cpp roster/roster_test.cpp)
