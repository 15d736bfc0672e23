target_sources(hangjury_reports PRIVATE class_page.cpp class_tally.cpp finding_views.cpp
  listing.cpp similar_groups.cpp slide_example.cpp staff_words.cpp student_page.cpp
  syntax.cpp view.cpp)

# A library of its own, since the properties of a generated source hold only in its own folder.
add_library(hangjury_page_assets STATIC)
hangjury_compile_settings(hangjury_page_assets)
hangjury_embed(hangjury_page_assets pageAssets assets
  base.css class.css class.html class.js code.html detail.html finding.html game.html head.html
  mistake.html pair.css pair.html person.html person_item.html prose.html referral.html
  row.html student.css student.html)
target_link_libraries(hangjury_reports PRIVATE hangjury_page_assets hangjury_intake)

if(HANGJURY_TESTS)
  target_sources(reports_test PRIVATE class_page_test.cpp class_tally_test.cpp
    similar_groups_test.cpp student_page_test.cpp syntax_test.cpp)
endif()
