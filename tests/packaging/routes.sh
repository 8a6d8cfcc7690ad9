#!/usr/bin/env bash
# Gets the library by each documented route, outside the checkout, and runs a program with it.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
source "$root/tools/toolchain.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

mkdir source
cp -r "$root"/{CMakeLists.txt,LICENSE,include,tools} source
cp -r "$root/tests/packaging" user
git -C source init -q -b release
git -C source add .
git -C source -c user.name=test -c user.email=test@localhost commit -q -m release

with_cmake() {
  cmake -S user -B "$1" -DROUTE="$2" -DLANGUAGE=CXX "${@:3}" >/dev/null
  cmake --build "$1" >/dev/null
  "$1/user"
  echo "passed: $1"
}
with_flags() {
  c++ $cxx_standard "${@:2}" user/main.cpp -o "$1"
  "./$1"
  echo "passed: $1"
}

cmake -S source -B build -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON \
  -DCMAKE_DISABLE_FIND_PACKAGE_benchmark=ON --no-warn-unused-cli >/dev/null
cmake --install build --prefix "$work/installed" >/dev/null
mv installed moved
with_cmake find_package package -DCMAKE_PREFIX_PATH="$work/moved"
with_flags pkg-config $(PKG_CONFIG_PATH=moved/share/pkgconfig pkg-config --cflags 'activa >= 0.1')

cmake --build build --target package >/dev/null
mkdir unpacked
tar -xf build/activa-*.tar.gz -C unpacked --strip-components 1
with_cmake archive package -DCMAKE_PREFIX_PATH="$work/unpacked"

with_cmake FetchContent fetch -DSOURCE="$work/source"
with_cmake add_subdirectory subdirectory -DSOURCE="$work/source"
cp -r source/include copied-headers
with_flags copy -Icopied-headers
[ -z "$(find . -name 'libactiva_c*')" ] || { echo "FAILED: activa::c was built unasked"; exit 1; }

# From C. One instruction set is enough here, and compiles in a third of the time.
in_c=(-DLANGUAGE=C -DCMAKE_CXX_FLAGS=-DACTIVA_NATIVE)
with_cmake c_find_package package "${in_c[@]}" -DCMAKE_PREFIX_PATH="$work/moved"
with_cmake c_FetchContent fetch "${in_c[@]}" -DSOURCE="$work/source" -DCMAKE_CXX_COMPILER=$clang
$clang $cxx_standard -O2 -Isource/include -DACTIVA_NATIVE -DACTIVA_IMPLEMENTATION -xc++ \
  -c source/include/activa/activa.h -o activa.o
cc $c_standard -Isource/include user/main.c activa.o -o c_command
./c_command
cc -std=c99 -Wpedantic -Werror -fsyntax-only -Isource/include user/main.c # the header is older C too
echo "passed: c_command"
