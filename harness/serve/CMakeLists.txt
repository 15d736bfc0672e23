find_library(HANGJURY_EVENT_EXTRA libevent_extra.a REQUIRED)
find_library(HANGJURY_EVENT_CORE libevent_core.a REQUIRED)
hangjury_library(serve
  SOURCES check_queue.cpp http_server.cpp marking_json.cpp marking_queue.cpp report_files.cpp
    staff_links.cpp staff_site.cpp upload_form.cpp upload_site.cpp
  USES hangjury_class_reports ${HANGJURY_EVENT_EXTRA} ${HANGJURY_EVENT_CORE})
hangjury_embed(hangjury_serve serveAssets assets
  marking.css marking.html marking.js marking_actions.js marking_class.js marking_form.js
  marking_marks.js marking_view.js saving.js upload.css upload.html upload.js)
hangjury_test(serve SOURCES marking_json_test.cpp staff_access_test.cpp upload_form_test.cpp
  USES hangjury_test_class)
