hangjury_library(class_reports
  SOURCES commented_source.cpp csv_text.cpp feedback_archive.cpp grade_column.cpp gradebook.cpp
    grades_table.cpp
  USES hangjury_intake hangjury_reports)
hangjury_test(class_reports SOURCES class_reports_test.cpp)
