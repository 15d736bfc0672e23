hangjury_library(scorecard
  SOURCES points.cpp rubric_file.cpp rubric_reader.cpp rubric_settings.cpp scorecard_json.cpp
    scoring.cpp student_view.cpp toml_entries.cpp
  USES hangjury_files hangjury_text)
hangjury_embed(hangjury_scorecard builtInRubricFiles rubrics
  classic.toml conformance.toml evil.toml)
