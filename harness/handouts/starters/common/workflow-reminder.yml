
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
