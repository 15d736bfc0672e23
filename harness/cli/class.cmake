target_sources(hangjury_cli PRIVATE
  class_summary.cpp progress_bar.cpp publish.cpp roster_flags.cpp student_files.cpp)
target_link_libraries(hangjury_cli PUBLIC hangjury_class_grading hangjury_class_reports)
