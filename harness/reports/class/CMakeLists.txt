hangjury_library(class_reports
  SOURCES class_reports.cpp commented_source.cpp csv_reports.cpp feedback_archive.cpp
    marking_sheets.cpp similar_reports.cpp
  USES hangjury_classroom hangjury_reports)
hangjury_test(class_reports SOURCES class_reports_test.cpp)
