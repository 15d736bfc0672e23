# The man page and completions are built with the program, so that it can always be installed.
add_executable(write_manuals write_manuals.cpp)
hangjury_compile_settings(write_manuals)
target_compile_options(write_manuals PRIVATE -O0)
target_link_libraries(write_manuals PRIVATE hangjury_cli)

set(manuals hangjury.1 hangjury.bash hangjury.zsh)
set(written ${CMAKE_CURRENT_BINARY_DIR}/written)
set(templates ${manuals})
list(TRANSFORM manuals PREPEND ${written}/)
add_custom_command(OUTPUT ${manuals}
  COMMAND write_manuals ${CMAKE_CURRENT_SOURCE_DIR} ${written}
  DEPENDS write_manuals ${templates}
  VERBATIM)
add_custom_target(hangjury_manuals DEPENDS ${manuals})
add_dependencies(hangjury hangjury_manuals)

install(FILES ${written}/hangjury.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES ${written}/hangjury.bash RENAME hangjury
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT program)
# Debian's zsh looks in the first under /usr, and in the second under /usr/local.
foreach(folder vendor-completions site-functions)
  install(FILES ${written}/hangjury.zsh RENAME _hangjury
    DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} COMPONENT program)
endforeach()
