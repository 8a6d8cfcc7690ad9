#!/usr/bin/env bash
# Builds and runs the tests and examples. Any arguments go to CMake. To be done in a few
# minutes, it compiles with -O1 and for this processor alone; -DACTIVA_TEST_EVERY_ISA=ON adds the rest.
# It installs what is missing only as root, or after asking on a terminal. Otherwise CMake
# downloads Catch2, and leaves out what needs Eigen.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/need.sh

has_package() {
  local probe
  probe=$(mktemp -d)
  echo "cmake_minimum_required(VERSION 4.4)
        project(probe CXX)
        find_package($1 REQUIRED)" >"$probe/CMakeLists.txt"
  cmake -S "$probe" -B "$probe" "${@:2}" >/dev/null 2>&1 && found=0 || found=1
  rm -rf "$probe"
  return $found
}

command -v make >/dev/null || need make

libraries=()
has_package Catch2 "$@" || libraries+=(catch2)
has_package Eigen3 "$@" || libraries+=(libeigen3-dev)
[ ${#libraries[@]} = 0 ] || need "${libraries[@]}"

cmake --preset quick "$@"
cmake --build build/quick -j "$jobs"
ctest --test-dir build/quick -j "$jobs" --output-on-failure
