hangjury_library(golden SOURCES difference.cpp USES hangjury_text)
add_subdirectory(classic)
