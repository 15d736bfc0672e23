find_library(PUGIXML_LIBRARY NAMES libpugixml.a pugixml REQUIRED)
hangjury_library(reports
  SOURCES annotations.cpp autolab_report.cpp changes.cpp feedback.cpp foreign_text.cpp formats.cpp
    github_report.cpp gradescope_report.cpp junit_report.cpp layout.cpp markdown_report.cpp
    prairielearn_report.cpp sarif_report.cpp screen_report.cpp standing.cpp text_report.cpp
  USES hangjury_scorecard ${PUGIXML_LIBRARY})

if(HANGJURY_TESTS)
  find_package(LibXml2 REQUIRED)
endif()
hangjury_test(reports
  SOURCES changes_test.cpp formats_test.cpp layout_test.cpp schemas_test.cpp
    screen_report_test.cpp text_report_test.cpp
  USES hangjury_test_scorecards LibXml2::LibXml2)

add_subdirectory(html)
add_subdirectory(class)
