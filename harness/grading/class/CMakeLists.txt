hangjury_library(class_grading
  SOURCES batch.cpp decisions.cpp enrolment.cpp host_command.cpp marking.cpp overrides.cpp
    records.cpp results_folder.cpp separation.cpp slurm.cpp
  USES hangjury_grading)
hangjury_embed(hangjury_class_grading classFiles . overrides_guide.txt slurm_task.sh)
hangjury_test(class_grading SOURCES decisions_test.cpp)
