#!/usr/bin/env bash
# tidy.sh FILE FLAGS...: clang-tidy and the strict warnings, on a file and the headers it includes.
exec clang-tidy-19 --quiet "$1" -- -std=c++17 -Iinclude -isystem /usr/include/eigen3 -fopenmp \
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion -fno-caret-diagnostics \
  -DCATCH2_SINGLE_HEADER -DELEMENT=double -DPREPARE=prepare_cmath -DKEEP_TO_AVX2=false "${@:2}"
