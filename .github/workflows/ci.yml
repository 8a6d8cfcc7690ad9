name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        part: [sanitizers, tests, lint, emulated, neon, portable, builds, platforms, costs]
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2 libc6-dev binutils
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v3
      - name: Make GCC 16, CMake 4.4 and Node.js 26 the defaults, beside Debian's libraries
        run: |
          micromamba create -y -p /opt/tools -c conda-forge gxx=16 cmake=4.4 nodejs=26
          ln -s /opt/tools/bin/cmake /opt/tools/bin/ctest /opt/tools/bin/node /usr/local/bin
          for name in cc gcc c++ g++; do
            printf '#!/bin/sh\nexec /opt/tools/bin/%s --sysroot=/ "$@"\n' $name >/usr/local/bin/$name
            chmod +x /usr/local/bin/$name
          done
          mkdir -p /usr/lib/llvm-22/bin
          echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")" >/usr/lib/llvm-22/bin/x86_64-pc-linux-gnu.cfg
      - run: .ci/run ${{ matrix.part }}

  other_systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-26, ubuntu-24.04-arm, windows-2025]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: tools
          create-args: clangxx=22 cmake=4.4 ninja
      - run: cmake --preset test -G Ninja -DACTIVA_TEST_C=ON -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++
      - run: cmake --build build/test
      - run: ctest --test-dir build/test --parallel --output-on-failure
