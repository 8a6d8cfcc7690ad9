#!/usr/bin/env bash
# The slow checks that CI leaves out. Arguments choose among the parts; the default is all.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/need.sh
need cmake catch2 libeigen3-dev qemu-user

suite() {
  cmake --preset "$1" -B "build/$2" -DACTIVA_WERROR=ON "${@:3}" >/dev/null
  cmake --build "build/$2" -j "$jobs" >/dev/null
  ctest --test-dir "build/$2" -j "$jobs" --output-on-failure --exclude-regex "${SKIP:-none}"
  echo "passed: the test suite as $2"
}

recent_gcc=$PWD/build/gcc-16/bin/g++
compilers() {
  need clang-14 clang-19 lld-14 lld-19
  need_conda gcc-16 gxx=16 catch2
}

flags() {
  compilers
  for compiler in g++ "$recent_gcc" "clang++-14" "clang++-19"; do
    [[ $compiler == clang* ]] && lto="-flto -fuse-ld=lld-${compiler#*-}" || lto=-flto
    printf "%s\n" \
      "MIXED=1 tests/builds/probe.sh $compiler -O0" \
      "MIXED=1 tests/builds/probe.sh $compiler -O2 -std=c++2b -fno-exceptions -fno-rtti" \
      "tests/builds/probe.sh $compiler -O3 -ffast-math" \
      "tests/builds/probe.sh $compiler -Ofast -march=native -Wno-deprecated" \
      "MIXED=1 tests/builds/probe.sh $compiler -O2 $lto -Wno-unused-command-line-argument" \
      "tests/builds/headers.sh $compiler"
  done | xargs -P "$jobs" -I COMMAND bash -c COMMAND
}

suites() {
  compilers
  suite test gcc-16-suite -DCMAKE_CXX_COMPILER="$recent_gcc" -DCMAKE_CXX_STANDARD=23 \
    -DCMAKE_PREFIX_PATH="$PWD/build/gcc-16"
  suite test clang-14 -DCMAKE_CXX_COMPILER=clang++-14
}

arm32() {
  need g++-arm-linux-gnueabihf
  SKIP='_long|spirals' suite arm32 arm32
}

windows() {
  need g++-mingw-w64-x86-64-posix wine wine64
  local runtime
  runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libgomp-1.dll)")
  WINEPATH="$runtime;/usr/x86_64-w64-mingw32/lib" WINEDEBUG=-all suite mingw mingw
}

huge() {
  g++ -std=c++17 -O2 -Iinclude tests/builds/huge.cpp -o build/huge
  build/huge
  echo "passed: more than 2^31 elements"
}

mkdir -p build
[ $# -gt 0 ] || set -- flags suites arm32 windows huge
for part in "$@"; do "$part"; done
