#!/usr/bin/env bash
# Builds and runs the tests and examples. Any arguments go to CMake.
# Where there is apt, it installs what is missing; elsewhere CMake downloads Catch2.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/need.sh

has_package() {
  local probe
  probe=$(mktemp -d)
  echo "cmake_minimum_required(VERSION 3.21)
        project(probe CXX)
        find_package($1 REQUIRED)" >"$probe/CMakeLists.txt"
  cmake -S "$probe" -B "$probe" "${@:2}" >/dev/null 2>&1 && found=0 || found=1
  rm -rf "$probe"
  return $found
}

if command -v apt-get >/dev/null; then
  command -v "${CXX:-c++}" >/dev/null || need g++
  command -v cmake >/dev/null || need cmake
  command -v make >/dev/null || need make
  has_package Catch2 "$@" || need catch2
  has_package Eigen3 "$@" || need libeigen3-dev
fi

cmake --preset test "$@"
cmake --build build/test -j "$jobs"
ctest --test-dir build/test -j "$jobs" --output-on-failure
