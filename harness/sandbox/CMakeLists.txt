hangjury_library(sandbox
  SOURCES bubblewrap.cpp cell.cpp confinement.cpp file_view.cpp folder_tree.cpp identity.cpp
    input_watch.cpp janitor.cpp kernel.cpp landlock_rules.cpp layer_report.cpp meter.cpp
    proc_files.cpp process.cpp process_group.cpp resource_limits.cpp sandbox.cpp
    seccomp_filter.cpp streams.cpp
  USES hangjury_files hangjury_text seccomp)
