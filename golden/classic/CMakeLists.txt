hangjury_library(classic_golden SOURCES replay.cpp transcript.cpp
  USES hangjury_classic_properties hangjury_golden)
hangjury_embed(hangjury_classic_golden classicTranscriptFiles ${CMAKE_CURRENT_SOURCE_DIR}/transcripts
  win.txt loss.txt refused-guesses.txt two-rounds.txt)
hangjury_test(classic_golden SOURCES replay_test.cpp)
