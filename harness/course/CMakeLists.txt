hangjury_library(course
  SOURCES api_settings.cpp built_in.cpp contract_settings.cpp judging_digest.cpp named_files.cpp
    points.cpp roles.cpp solution_settings.cpp
    rubric.cpp rubric_file.cpp rubric_reader.cpp rubric_settings.cpp settle_course.cpp
    term_tables.cpp times.cpp toml_entries.cpp
  USES hangjury_digest hangjury_reference absl_time absl_time_zone
    # The rest is what a static Abseil needs.
    absl_strings absl_strings_internal absl_int128 absl_base absl_spinlock_wait
    absl_raw_logging_internal absl_throw_delegate)
file(GLOB_RECURSE files CONFIGURE_DEPENDS rubrics/*)
hangjury_embed(hangjury_course builtInRubricFiles rubrics ${files})

hangjury_test_library(test_rubrics SOURCES test_rubrics.cpp
  USES hangjury_classic_properties hangjury_course hangjury_properties)
hangjury_test(course
  SOURCES points_test.cpp published_games_test.cpp rubric_course_test.cpp rubric_file_test.cpp
    term_tables_test.cpp
  USES hangjury_test_rubrics)
