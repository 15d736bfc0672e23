# Copy this to .gitlab-ci.yml. It has one SETTING, marked below.
variables:
  # SETTING: hangjury's image, which a release publishes as ghcr.io/OWNER/REPO:VERSION.
  HANGJURY_IMAGE: ""
  # conformance, default, or a file's path from the repository's root.
  RUBRIC: conformance
  # An earlier scorecard. Then only checks that passed in it can fail the job.
  BASELINE: ""
  # For another language, such as "node adapter.js". The image must have that program.
  ADAPTER_COMMAND: ""

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

setting:
  rules:
    - if: $HANGJURY_IMAGE == ""
  script:
    - echo "Set HANGJURY_IMAGE in .gitlab-ci.yml to hangjury's container image."
    - exit 1

hangjury:
  rules:
    - if: $HANGJURY_IMAGE != ""
  image: $HANGJURY_IMAGE
  script:
    # A merge request can edit any file, so the rubric and baseline come from its target branch.
    - |
      rules=$PWD
      if [ -n "$CI_MERGE_REQUEST_TARGET_BRANCH_NAME" ]; then
        rules=$(mktemp -d)
        git fetch --depth=1 origin "$CI_MERGE_REQUEST_TARGET_BRANCH_NAME"
        git archive FETCH_HEAD | tar -x -C "$rules"
      fi
      case $RUBRIC in conformance | default) ;; *) RUBRIC=$rules/$RUBRIC ;; esac
    - >-
      hangjury check . --rubric "$RUBRIC" ${BASELINE:+--baseline "$rules/$BASELINE"}
      ${ADAPTER_COMMAND:+--command "$ADAPTER_COMMAND"}
      --format text --format junit -o hangjury.xml --format json -o scorecard.json
  artifacts:
    when: always
    paths: [scorecard.json]
    reports:
      junit: hangjury.xml
