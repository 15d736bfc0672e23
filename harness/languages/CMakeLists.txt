hangjury_library(languages SOURCES cache.cpp language.cpp protocol.cpp remote.cpp wire.cpp
  USES hangjury_digest hangjury_properties hangjury_sandbox)

include(java/java.cmake)
include(cpp/cpp.cmake)
include(python/python.cmake)
include(command/command.cmake)
include(classic/classic.cmake)
