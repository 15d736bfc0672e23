# Copy this to .github/workflows/hangjury.yml. It has one SETTING, marked below.
name: hangjury

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - id: hangjury
        # SETTING: hangjury's repository on GitHub, and a release tag.
        uses: OWNER/REPO@REF
        with:
          path: .
          # rubric: course/rubric.toml
          # baseline: baseline.json
          # command: node adapter.js
      - if: ${{ !cancelled() && steps.hangjury.outputs.reports != '' }}
        uses: actions/upload-artifact@v4
        with:
          name: hangjury-reports
          path: ${{ steps.hangjury.outputs.reports }}

  # Explains the failure while the SETTING above is not filled in. After that, delete this job.
  setting:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: |
          if grep -q '^[ -]*uses: OWNER/' .github/workflows/hangjury.yml; then
            echo "::error file=.github/workflows/hangjury.yml::This workflow does not know where" \
              "hangjury is. At the line marked SETTING, put its repository and release tag in" \
              "place of OWNER/REPO@REF. If you are a student, ask your instructor for them."
            exit 1
          fi
