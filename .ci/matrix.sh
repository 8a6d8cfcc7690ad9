# Sourced by .ci/run: the slow parts, which a release must pass and CI leaves out.
matrix_parts=(flags latest processors arm32 windows huge)

emulators="catch2 libeigen3-dev qemu-user clang-$llvm lld-$llvm"
packages+=(
  [flags]="$emulators"
  [latest]="clang-$llvm"
  [processors]="$emulators $(echo g++-{powerpc64le,s390x,riscv64,i686}-linux-gnu) g++-mips64el-linux-gnuabi64"
  [arm32]="$emulators g++-arm-linux-gnueabihf"
  [windows]="$emulators g++-mingw-w64-x86-64-posix wine wine64"
  [huge]=make
)

# suite PRESET FOLDER CMAKE_OPTIONS...
suite() {
  cmake --preset "$1" -B "build/$2" $werror "${@:3}" >/dev/null
  cmake --build "build/$2" -j "$jobs" >/dev/null
  ctest --test-dir "build/$2" -j "$jobs" --output-on-failure --exclude-regex "${SKIP:-none}"
  echo "passed: the test suite as $2"
}

flags() {
  for compiler in g++ $clang; do
    [ $compiler = $clang ] && lto='-flto -fuse-ld=lld' || lto=-flto
    printf "%s\n" \
      "MIXED=1 .ci/builds/probe.sh $compiler -O0" \
      "MIXED=1 .ci/builds/probe.sh $compiler -O2 -std=c++26 -fno-exceptions -fno-rtti" \
      ".ci/builds/probe.sh $compiler -O3 -ffast-math" \
      "LOWEST=native .ci/builds/probe.sh $compiler -O3 -ffast-math -march=native" \
      "MIXED=1 .ci/builds/probe.sh $compiler -O2 $lto -Wno-unused-command-line-argument"
  done | xargs -P "$jobs" -I COMMAND bash -c COMMAND
}

# Clang at -O2, with the latest of each library that Debian has an older one of.
latest() {
  need_conda latest-libraries catch2 eigen xtensor
  suite clang latest -DCMAKE_PREFIX_PATH="$PWD/build/latest-libraries"
}

# The portable back end on the processors that CI leaves out, and all of its tests on POWER.
processors() {
  probe() { echo "RUNNER='$1' .ci/builds/cross_probe.sh portable '$clang --target=$2' ${*:3}"; }
  in_parallel \
    "$(probe qemu-ppc64le powerpc64le-linux-gnu -O3 -ffast-math)" \
    "$(probe qemu-s390x 's390x-linux-gnu -march=z14' -O2)" \
    "$(probe 'qemu-riscv64 -cpu rv64,v=true,vlen=128' 'riscv64-linux-gnu -march=rv64gcv -fuse-ld=lld -Qunused-arguments' -O2)" \
    "$(probe qemu-i386 'i686-linux-gnu -msse2 -mfpmath=sse' -O3 -ffast-math)" \
    "$(probe 'qemu-mips64el -cpu Loongson-3A4000' 'mips64el-linux-gnuabi64 -march=mips64r5 -mmsa' -O2)"
  SKIP='_long|spirals' suite power power
}

arm32() {
  SKIP='_long|spirals' suite arm32 arm32
}

windows() {
  WINEDEBUG=-all suite mingw mingw
}

huge() {
  g++ $cxx_standard -O2 -Iinclude .ci/builds/huge.cpp -o build/huge
  build/huge
  echo "passed: more than 2^31 elements"
}
