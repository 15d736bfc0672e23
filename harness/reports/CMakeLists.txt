find_library(PUGIXML_LIBRARY NAMES libpugixml.a pugixml REQUIRED)
hangjury_library(reports
  SOURCES annotations.cpp autolab_report.cpp changes.cpp feedback.cpp foreign_text.cpp formats.cpp
    github_report.cpp gradescope_report.cpp junit_report.cpp layout.cpp markdown_report.cpp
    outline.cpp prairielearn_report.cpp sarif_report.cpp text_report.cpp
  USES hangjury_scorecard ${PUGIXML_LIBRARY})
