#!/usr/bin/env bash
# compile_time.sh COMPILER: the time to compile one call, over that of including <immintrin.h> alone.
# The two take turns, and each ratio is the median of REPEATS, or 7.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/toolchain.sh

compiler=${1:-c++}

milliseconds() {
  local start
  start=$(date +%s%N)
  "$compiler" $cxx_standard -O2 -Iinclude -xc++ -c - -o /dev/null <<<"$1" || exit
  echo $((($(date +%s%N) - start) / 1000000))
}

# report LABEL CALL
report() {
  local base time
  for _ in $(seq "${REPEATS:-7}"); do
    base=$(milliseconds '#include <immintrin.h>')
    time=$(milliseconds "#include <activa/activa.hpp>
      void f(const float* x, const float* m, float* y, size_t n, const char* name) { $2; }")
    echo "$((100 * time / base)) $time"
  done | sort -n | awk -v label="$1" '{ratio[NR] = $1; time[NR] = $2}
    END {middle = int((NR + 1) / 2); printf "%s: %d ms, %.1fx\n", label, time[middle], ratio[middle] / 100}'
}

for function in relu sigmoid tanh gelu swish softmax; do
  report $function "activa::$function(x, y, n)"
done
report 'scaled, masked softmax' \
  'activa::softmax(x, y, activa::Axis{n, n}, activa::scale(0.125), activa::mask(m))'
report find '(*activa::find<float>(name))(x, y, n)'
