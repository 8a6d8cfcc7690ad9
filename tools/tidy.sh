#!/usr/bin/env bash
# tidy.sh FILE FLAGS...: clang-tidy and the strict warnings, on a file and the headers it includes.
source "$(dirname "$0")/toolchain.sh"
emulation=(-march=haswell -Wno-psabi)
language=("$cxx_standard")
case $1 in
  *.c) language=("$c_standard") ;;
  */activa.h) language+=(-xc++ -DACTIVA_IMPLEMENTATION) ;;
  */portable.hpp) language+=(-xc++-header -DACTIVA_PORTABLE -DACTIVA_NATIVE) ;;
  */emulation/check.cpp)
    extra=("${emulation[@]}" -include tests/support/emulation/avx512.hpp)
    checks=(--checks=-bugprone-branch-clone) # one overloaded name serves for float and double
    ;;
  */emulation/*) extra=("${emulation[@]}") ;;
  */recipes_test.cpp) extra=(-Ibuild) ;;
  */xtensor_test.cpp) extra=(-isystem build/xtensor/include) ;;
esac
exec "clang-tidy-$llvm" --quiet "${checks[@]}" "$1" -- "${language[@]}" -Iinclude \
  -isystem /usr/include/eigen3 -fopenmp "${warnings[@]}" -fno-caret-diagnostics \
  -DCATCH2_SINGLE_HEADER -DELEMENT=double -DPREPARE=prepare_cmath "${extra[@]}" "${@:2}"
