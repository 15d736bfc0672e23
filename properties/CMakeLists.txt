find_package(rapidcheck REQUIRED)
hangjury_library(engine SOURCES engine/attribution.cpp USES hangjury_support)

file(GLOB sources CONFIGURE_DEPENDS wording/*.cpp evil/*.cpp evil/checks/*.cpp evil/games/*.cpp)
set(tests ${sources})
list(FILTER sources EXCLUDE REGEX _test.cpp$)
list(FILTER tests INCLUDE REGEX _test.cpp$)
hangjury_library(properties SOURCES ${sources} USES hangjury_engine hangjury_reference rapidcheck)
file(GLOB dialects CONFIGURE_DEPENDS wording/dialects/*.txt)
hangjury_embed(hangjury_properties dialectFiles wording/dialects ${dialects})
hangjury_test(properties SOURCES engine/attribution_test.cpp engine/judge_test.cpp ${tests})

add_subdirectory(classic)
