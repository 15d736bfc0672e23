hangjury_library(class_reports
  SOURCES class_reports.cpp commented_source.cpp csv_reports.cpp feedback_archive.cpp
  USES hangjury_classroom hangjury_reports)
hangjury_test(class_reports SOURCES class_reports_test.cpp)
