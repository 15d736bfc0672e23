target_sources(hangjury_languages PRIVATE junit/jars.cpp junit/junit.cpp junit/test_run.cpp)
# It is compiled with a course's tests, so that only a course which has some needs JUnit.
hangjury_embed(hangjury_languages junitFiles junit TestRunner.java)
