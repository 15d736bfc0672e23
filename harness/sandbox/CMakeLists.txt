hangjury_library(sandbox
  SOURCES bubblewrap.cpp cell.cpp cleanup_process.cpp confinement.cpp file_view.cpp folder_tree.cpp
    host_command.cpp identity.cpp kernel.cpp landlock_rules.cpp layer_report.cpp proc_files.cpp
    process.cpp process_group.cpp sandbox.cpp seccomp_filter.cpp streams.cpp usage_monitor.cpp
  USES hangjury_support seccomp)

hangjury_test(sandbox SOURCES cell_test.cpp confinement_test.cpp process_test.cpp sandbox_test.cpp
  seccomp_filter_test.cpp testing/fixture.cpp)
if(HANGJURY_TESTS)
  hangjury_embed(sandbox_test sandboxGreeters testing
    Greeter.java greeter.cpp greeter.js greeter.py greeter.sh)

  # The probe runs under a limit on address space, which the sanitizers cannot.
  add_executable(sandbox_probe testing/probe.cpp)
  hangjury_compile_settings(sandbox_probe)
  target_compile_options(sandbox_probe PRIVATE -fno-sanitize=all)
  target_link_options(sandbox_probe PRIVATE -fno-sanitize=all)
  add_dependencies(sandbox_test sandbox_probe)

  add_test(NAME sandbox_unprivileged COMMAND sandbox_test --gtest_brief=1)
  set_tests_properties(sandbox_unprivileged PROPERTIES ENVIRONMENT HANGJURY_TEST_UNPRIVILEGED=1)
endif()
