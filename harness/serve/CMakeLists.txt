find_library(HANGJURY_EVENT_EXTRA libevent_extra.a REQUIRED)
find_library(HANGJURY_EVENT_CORE libevent_core.a REQUIRED)
hangjury_library(serve
  SOURCES check_queue.cpp http_server.cpp upload_site.cpp
  USES hangjury_grading hangjury_reports ${HANGJURY_EVENT_EXTRA} ${HANGJURY_EVENT_CORE})
hangjury_embed(hangjury_serve serveAssets assets upload.css upload.html upload.js)
