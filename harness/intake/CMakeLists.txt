hangjury_library(intake
  SOURCES expected_work.cpp intake.cpp archives/archive.cpp
    code/class_search.cpp code/code_file.cpp code/command_sources.cpp code/cpp_sources.cpp
    code/explanations.cpp code/java_sources.cpp code/offline_checker.cpp code/python_sources.cpp
    code/tokens.cpp
    documents/document_text.cpp documents/documents.cpp documents/markup_text.cpp
    files/file_content.cpp files/file_name.cpp files/inventory.cpp
    course/course.cpp course/course_archive.cpp course/person.cpp course/written_time.cpp
    course/layouts/blackboard.cpp course/layouts/brightspace.cpp course/layouts/canvas.cpp
    course/layouts/gradescope.cpp course/layouts/layout.cpp course/layouts/moodle.cpp
    course/layouts/plain.cpp
    roster/csv_table.cpp roster/roster.cpp roster/roster_match.cpp roster/worksheet_times.cpp
  USES hangjury_reference hangjury_support hangjury_digest csv pugixml yaml-cpp
    # The rest is what a static libarchive needs.
    archive nettle acl lzma zstd lz4 bz2 z)
hangjury_test(intake
  SOURCES expected_work_test.cpp intake_test.cpp test_files.cpp
    code/cpp_sources_test.cpp code/java_sources_test.cpp code/python_sources_test.cpp
    documents/documents_test.cpp files/inventory_test.cpp
    course/course_test.cpp roster/roster_test.cpp)
