hangjury_library(course
  SOURCES judging_digest.cpp points.cpp rubric.cpp rubric_file.cpp rubric_reader.cpp
    rubric_settings.cpp toml_entries.cpp
  USES hangjury_digest hangjury_reference)
hangjury_embed(hangjury_course builtInRubricFiles rubrics
  classic.toml conformance.toml evil.toml)

hangjury_test(course SOURCES points_test.cpp)
