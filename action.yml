name: hangjury
description: Check a Hangman implementation, with annotations on its lines and a job summary.
branding:
  icon: check-circle
  color: green

inputs:
  path:
    description: The submission, as a file or folder in the workspace.
    default: .
  rubric:
    description: >-
      conformance, default, or a TOML file's path from the repository's root. In a pull request,
      the file and its transcripts are read from the base branch.
    default: conformance
  baseline:
    description: >-
      An earlier scorecard, read like the rubric. The failures that it has too do not fail the job.
    default: ""
  min-score:
    description: Succeed when the score reaches this percentage.
    default: ""
  assignment:
    description: evil or classic, when the files do not settle it.
    default: ""
  language:
    description: java, cpp or python, when the files do not settle it.
    default: ""
  command:
    description: For another language, the command that starts your adapter or console program.
    default: ""
  program:
    description: A hangjury program to use, in place of the released one.
    default: ""

outputs:
  score:
    description: The points earned.
    value: ${{ steps.check.outputs.score }}
  max-score:
    description: The points possible.
    value: ${{ steps.check.outputs.max-score }}
  reports:
    description: A folder with scorecard.json, report.md, junit.xml and results.sarif.
    value: ${{ steps.check.outputs.reports }}

runs:
  using: composite
  steps:
    - id: get
      name: Get hangjury
      if: inputs.program == ''
      shell: bash
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
      run: '"$GITHUB_ACTION_PATH/ci/action/get-program"'
    - id: java
      name: Look for the rubric's Java release
      shell: bash
      env:
        RUBRIC: ${{ inputs.rubric }}
      run: '"$GITHUB_ACTION_PATH/ci/action/missing-java"'
    - if: steps.java.outputs.release != ''
      uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: ${{ steps.java.outputs.release }}
    - id: check
      name: Check
      shell: bash
      env:
        PROGRAM: ${{ inputs.program || steps.get.outputs.program }}
        BASE_COMMIT: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
        SUBMISSION: ${{ inputs.path }}
        RUBRIC: ${{ inputs.rubric }}
        BASELINE: ${{ inputs.baseline }}
        MIN_SCORE: ${{ inputs.min-score }}
        ASSIGNMENT: ${{ inputs.assignment }}
        SUBMISSION_LANGUAGE: ${{ inputs.language }}
        ADAPTER_COMMAND: ${{ inputs.command }}
      run: '"$GITHUB_ACTION_PATH/ci/action/check"'
