target_sources(hangjury_cli PRIVATE commentator.cpp play_classic.cpp play_evil.cpp)
