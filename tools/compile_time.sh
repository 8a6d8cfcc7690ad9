#!/usr/bin/env bash
# compile_time.sh COMPILER: the time to compile one call, over that of including <immintrin.h> alone.
# Each is the best of REPEATS, or 7.
set -euo pipefail
cd "$(dirname "$0")/.."

best_milliseconds() {
  for _ in $(seq "${REPEATS:-7}"); do
    start=$(date +%s%N)
    "$compiler" -std=c++17 -O2 -Iinclude -xc++ -c - -o /dev/null <<<"$1" || exit
    echo $((($(date +%s%N) - start) / 1000000))
  done | sort -n | sed -n 1p
}

compiler=${1:-c++}
base=$(best_milliseconds '#include <immintrin.h>')
echo "immintrin.h: $base ms"

# report LABEL CALL
report() {
  local time
  time=$(best_milliseconds "#include <activa/activa.hpp>
    void f(const float* x, const float* m, float* y, size_t n, const char* name) { $2; }")
  awk "BEGIN { printf \"$1: $time ms, %.1fx\n\", $time / $base }"
}

for function in relu sigmoid tanh gelu swish softmax; do
  report $function "activa::$function(x, y, n)"
done
report 'scaled, masked softmax' \
  'activa::softmax(x, y, activa::Axis{n, n}, activa::scale(0.125), activa::mask(m))'
report find '(*activa::find<float>(name))(x, y, n)'
