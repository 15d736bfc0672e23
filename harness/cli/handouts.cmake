target_sources(hangjury_cli PRIVATE course_flags.cpp)
target_link_libraries(hangjury_cli PUBLIC hangjury_handouts)

# The man page and completions are built with the program, so that it can always be installed.
add_executable(write_manuals manuals/write_manuals.cpp)
hangjury_compile_settings(write_manuals)
target_compile_options(write_manuals PRIVATE -O0)
target_link_libraries(write_manuals PRIVATE hangjury_cli)

set(manuals hangjury.1 hangjury.bash hangjury.zsh)
set(written ${CMAKE_CURRENT_BINARY_DIR}/written)
list(TRANSFORM manuals PREPEND manuals/ OUTPUT_VARIABLE templates)
list(TRANSFORM manuals PREPEND ${written}/)
add_custom_command(OUTPUT ${manuals}
  COMMAND write_manuals ${CMAKE_CURRENT_SOURCE_DIR}/manuals ${written}
  DEPENDS write_manuals ${templates}
  VERBATIM)
add_custom_target(hangjury_manuals DEPENDS ${manuals})
add_dependencies(hangjury hangjury_manuals)

install(TARGETS hangjury COMPONENT program)
install(FILES ${written}/hangjury.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES ${written}/hangjury.bash RENAME hangjury
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT program)
# Debian's zsh looks in the first under /usr, and in the second under /usr/local.
foreach(folder vendor-completions site-functions)
  install(FILES ${written}/hangjury.zsh RENAME _hangjury
    DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} COMPONENT program)
endforeach()
