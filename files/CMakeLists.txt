hangjury_library(files SOURCES disk.cpp embedded.cpp temporary_folder.cpp USES hangjury_text)
hangjury_test(files SOURCES disk_test.cpp)

if(HANGJURY_PROGRAM)
  hangjury_library(digest SOURCES digest.cpp USES nettle)
  hangjury_test(digest SOURCES digest_test.cpp)
endif()
