hangjury_library(class_reports
  SOURCES class_reports.cpp class_summary.cpp commented_source.cpp csv_reports.cpp
    drawn_students.cpp feedback_archive.cpp history_text.cpp marking_sheets.cpp
    similar_reports.cpp student_files.cpp
  USES hangjury_classroom hangjury_reports)
hangjury_test(class_reports SOURCES class_reports_test.cpp)
