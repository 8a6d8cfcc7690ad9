#!/usr/bin/env bash
# headers.sh COMPILER: every header compiles alone without a warning,
# and each wrong call gives one readable error.
set -euo pipefail
cd "$(dirname "$0")/../.."
flags=(-std=c++17 -Iinclude -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion -Werror)

find include -name '*.hpp' ! -name neon.hpp -printf '%P\n' |
  xargs -P "$(nproc)" -I HEADER sh -c 'echo "#include <HEADER>" | "$@" -fsyntax-only -xc++ -' sh "$1" "${flags[@]}"

refuses() {
  local errors
  errors=$("$compiler" "${flags[@]}" -fsyntax-only -xc++ - 2>&1 <<<"#include <activa/activa.hpp>
    void use(float* x, double* d, int* i) { (void)x, (void)d, (void)i; $2; }" | grep 'error' | grep -v generated) || true
  [[ $errors == *"activa: "*"$1"* && $(wc -l <<<"$errors") = 1 ]] || {
    echo "FAILED: $2 gave: $errors"
    exit 1
  }
}
compiler=$1
refuses 'element type must be' 'activa::gelu(i, i, 3)'
refuses 'element type must be' '(void)activa::gelu(1)'
refuses 'element type must be' 'activa::softmax(i, i, 3)'
refuses 'cannot mix double' 'activa::gelu(x, d, 3)'
refuses 'does not determine its derivative' 'activa::gelu.backward_from_output(x, x, x, 3)'
refuses 'pointers need a count' 'activa::gelu(x, x)'
refuses 'does not take one of the arguments' 'activa::gelu(x, x, 3, activa::accumulate)'
echo "passed: headers and compile errors with $1"
