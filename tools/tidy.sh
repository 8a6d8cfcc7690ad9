#!/usr/bin/env bash
# tidy.sh FILE FLAGS...: clang-tidy and the strict warnings, on a file and the headers it includes.
emulation=(-march=haswell -Wno-psabi)
language=(-std=c++17)
case $1 in
  *.c) language=(-std=c99) ;;
  */activa.h) language+=(-xc++ -DACTIVA_IMPLEMENTATION) ;;
  */portable.hpp) language+=(-xc++-header) ;;
  */emulation/check.cpp)
    extra=("${emulation[@]}" -include tests/support/emulation/avx512.hpp)
    checks=(--checks=-bugprone-branch-clone) # one overloaded name serves for float and double
    ;;
  */emulation/*) extra=("${emulation[@]}") ;;
  */recipes_test.cpp) extra=(-Ibuild) ;;
  # xtensor 0.24 has specialisations that Clang 19 finds ambiguous.
  */tensors_test.cpp) extra=(-fno-relaxed-template-template-args -Wno-deprecated) ;;
esac
exec clang-tidy-19 --quiet "${checks[@]}" "$1" -- "${language[@]}" -Iinclude -isystem /usr/include/eigen3 -fopenmp \
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion -fno-caret-diagnostics \
  -DCATCH2_SINGLE_HEADER -DELEMENT=double -DPREPARE=prepare_cmath "${extra[@]}" "${@:2}"
