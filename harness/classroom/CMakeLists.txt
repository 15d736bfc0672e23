hangjury_library(classroom
  SOURCES batch.cpp decisions.cpp enrolment.cpp host_command.cpp marking.cpp overrides.cpp
    records.cpp results_folder.cpp separation.cpp slurm.cpp
  USES hangjury_grading)
hangjury_embed(hangjury_classroom classFiles . overrides_guide.txt slurm_task.sh)
hangjury_test(classroom SOURCES decisions_test.cpp)
