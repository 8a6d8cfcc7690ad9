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
      "tests/builds/headers.sh $compiler" \
      "tests/builds/refusals.sh $compiler"
  done | xargs -P "$jobs" -I COMMAND bash -c COMMAND
}

# Compilers and flags for which one file stands in for the suite. CI has the others.
platforms() {
  need clang-14 g++-aarch64-linux-gnu g++-mingw-w64-x86-64-posix
  need_conda gcc-9 gxx_linux-64=9
  local sampler=tests/builds/sampler.sh old_gcc=build/gcc-9/bin/x86_64-conda-linux-gnu-g++
  # GCC 9 warns of a variable that only a discarded branch uses, so it reads every kind of call.
  git ls-files 'tests/*_test.cpp' ':!tests/'{matrices,recipes,tensors}_test.cpp |
    xargs -P "$jobs" -n 1 $old_gcc -std=c++17 -Wall -Wextra -Werror -fsyntax-only -Iinclude \
      -idirafter /usr/include -DCATCH2_SINGLE_HEADER
  in_parallel \
    "$sampler any $old_gcc -O2" \
    "$sampler any clang++-14 -O2" \
    "RUNNER=qemu-aarch64 $sampler neon clang++-14 --target=aarch64-linux-gnu -O2 -static" \
    "$sampler unrun x86_64-w64-mingw32-g++-posix -O0" \
    "$sampler avx2 clang++-14 -O2 -DACTIVA_NATIVE -mavx2 -mfma" \
    "$sampler unrun clang++-14 -O2 -DACTIVA_NATIVE -march=skylake-avx512"
}

suites() {
  compilers
  suite test gcc-16-suite -DCMAKE_CXX_COMPILER="$recent_gcc" -DCMAKE_CXX_STANDARD=23 \
    -DCMAKE_PREFIX_PATH="$PWD/build/gcc-16"
  suite test clang-14 -DCMAKE_CXX_COMPILER=clang++-14
}

# The portable back end on the processors that CI leaves out, and all of its tests on POWER.
portable() {
  need clang-19 g++-{powerpc64le,s390x,riscv64,i686}-linux-gnu g++-mips64el-linux-gnuabi64
  local probe='tests/builds/cross_probe.sh portable'
  in_parallel \
    "RUNNER=qemu-ppc64le $probe powerpc64le-linux-gnu-g++ -O3 -ffast-math" \
    "RUNNER=qemu-s390x $probe 's390x-linux-gnu-g++ -march=z14' -O2" \
    "RUNNER='qemu-riscv64 -cpu rv64,v=true,vlen=128' $probe 'clang++-19 --target=riscv64-linux-gnu -march=rv64gcv' -O2" \
    "RUNNER=qemu-i386 $probe 'i686-linux-gnu-g++ -msse2 -mfpmath=sse' -O3 -ffast-math" \
    "RUNNER='qemu-mips64el -cpu Loongson-3A4000' $probe 'mips64el-linux-gnuabi64-g++ -march=mips64r5 -mmsa' -O2"
  SKIP='_long|spirals' suite power power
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
  WINEDEBUG=-all RUNNER=wine tests/builds/sampler.sh sse2 x86_64-w64-mingw32-g++-posix -O0 -static
}

huge() {
  g++ -std=c++17 -O2 -Iinclude tests/builds/huge.cpp -o build/huge
  build/huge
  echo "passed: more than 2^31 elements"
}

mkdir -p build
[ $# -gt 0 ] || set -- flags platforms suites portable arm32 windows huge
for part in "$@"; do "$part"; done
