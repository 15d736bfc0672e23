hangjury_library(golden SOURCES difference.cpp log.cpp recorder.cpp replayer.cpp transcript.cpp
  USES hangjury_properties)
file(GLOB dictionaries CONFIGURE_DEPENDS dictionaries/*.txt)
hangjury_embed(hangjury_golden goldenDictionaries dictionaries ${dictionaries})
file(GLOB transcripts CONFIGURE_DEPENDS transcripts/*.txt)
hangjury_embed(hangjury_golden goldenTranscripts transcripts ${transcripts})
hangjury_test(golden SOURCES difference_test.cpp log_test.cpp replayer_test.cpp)

add_subdirectory(classic)
