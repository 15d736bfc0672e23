target_sources(hangjury_languages PRIVATE python/python.cpp)
file(GLOB_RECURSE python_adapter CONFIGURE_DEPENDS python/hangjury_adapter/*.py)
hangjury_embed(hangjury_languages pythonAdapterFiles python ${python_adapter})
