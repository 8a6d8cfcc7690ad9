#!/usr/bin/env bash
# compile_time.sh COMPILER: the time to compile one call, over that of including <immintrin.h> alone.
set -euo pipefail
cd "$(dirname "$0")/.."

best_milliseconds() {
  for _ in 1 2 3 4 5 6 7; do
    start=$(date +%s%N)
    "$compiler" -std=c++17 -O2 -Iinclude -xc++ -c - -o /dev/null <<<"$1"
    echo $((($(date +%s%N) - start) / 1000000))
  done | sort -n | sed -n 1p
}

compiler=${1:-c++}
base=$(best_milliseconds '#include <immintrin.h>')
echo "immintrin.h: $base ms"
for function in relu sigmoid gelu swish softmax; do
  time=$(best_milliseconds "#include <activa/activa.hpp>
    void f(const float* x, float* y, size_t n) { activa::$function(x, y, n); }")
  awk "BEGIN { printf \"$function: $time ms, %.1fx\n\", $time / $base }"
done
