name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        part: [sanitizers, tests, emulated, neon_gcc, neon_clang, portable, lint, builds, platforms, costs]
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.part == 'lint'
      - run: .ci/run ${{ matrix.part }}

  other_systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, ubuntu-24.04-arm, windows-2025]  # Apple Clang and GCC on Arm; MSVC
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - run: cmake -S . -B build -DACTIVA_TESTS=ON -DACTIVA_TEST_C=ON -DCMAKE_BUILD_TYPE=Release
      - run: cmake --build build --config Release --parallel 3
      - run: ctest --test-dir build --build-config Release --parallel 3 --output-on-failure
