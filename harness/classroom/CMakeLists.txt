hangjury_library(classroom
  SOURCES attempt_time.cpp basis.cpp batch.cpp class_record.cpp class_result.cpp class_run.cpp
    classroom.cpp compared_tokens.cpp disputes.cpp downloaded_files.cpp enrolment.cpp
    fingerprint_index.cpp fixes.cpp grade.cpp gradebook.cpp lateness.cpp marking_session.cpp
    migration.cpp overrides.cpp people.cpp records.cpp rescoring.cpp results_folder.cpp rulings.cpp
    separation.cpp settings.cpp sheet_facts.cpp similarity.cpp slurm.cpp
  USES hangjury_grading)
hangjury_embed(hangjury_classroom classFiles . overrides_guide.txt slurm_task.sh)
hangjury_test_library(test_class SOURCES test_class.cpp USES hangjury_classroom)
hangjury_test(classroom
  SOURCES class_run_test.cpp grade_test.cpp gradebook_test.cpp lateness_test.cpp
    marking_session_test.cpp similarity_test.cpp slurm_test.cpp term_test.cpp
  USES hangjury_test_class rapidcheck)
