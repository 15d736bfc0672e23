name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ci/test
      - name: The Action, on a right solution
        uses: ./
        with:
          path: submissions/java/right
          program: build/release/hangjury
      - name: Starters for the next job
        run: ./hangjury init java starters/java && ./hangjury init python starters/python
      - uses: actions/upload-artifact@v4
        with:
          name: starters
          path: starters

  offline-checker:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
        java: ["17", "21"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: starters
          path: starters
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python ci/try_checker.py starters/java java Check.java
      - run: python ci/try_checker.py starters/python python check.py
