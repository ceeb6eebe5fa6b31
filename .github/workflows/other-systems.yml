# NOT RUN: this file has only been checked with actionlint. Strata's own CI (.ci/run) is on Debian,
# so expect the first runs to find faults, in the tests as well as in the product.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep line endings as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install
        run: |
          python -m venv .venv
          bin=.venv/bin
          if [ "$RUNNER_OS" = Windows ]; then bin=.venv/Scripts; fi
          "$bin/python" -m pip install -e '.[dev]'
          echo "$GITHUB_WORKSPACE/$bin" >> "$GITHUB_PATH"
      - name: Check types for this system
        run: mypy
      - name: Try the installed commands
        if: ${{ !cancelled() }}
        run: pytest tests/windows -m 'not shared and not hosts'
      - name: Run the everyday suite
        if: ${{ !cancelled() }}
        run: pytest -n auto
