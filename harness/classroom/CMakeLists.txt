hangjury_library(classroom
  SOURCES batch.cpp classroom.cpp decisions.cpp enrolment.cpp fixes.cpp grade.cpp gradebook.cpp
    lateness.cpp marking_session.cpp override_files.cpp overrides.cpp people.cpp records.cpp
    rescoring.cpp results_folder.cpp separation.cpp similarity.cpp slurm.cpp
    compared_tokens.cpp fingerprint_index.cpp
  USES hangjury_grading)
hangjury_embed(hangjury_classroom classFiles . overrides_guide.txt slurm_task.sh)
hangjury_test(classroom SOURCES grade_test.cpp gradebook_test.cpp lateness_test.cpp similarity_test.cpp)
